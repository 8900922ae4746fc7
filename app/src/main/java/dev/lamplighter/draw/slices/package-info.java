/** Pictures of builds: a sheet of slices along one axis, with a symbol for each block, as redstone diagrams have. */
@NullMarked
package dev.lamplighter.draw.slices;

import org.jspecify.annotations.NullMarked;
