/** Reading text as people really save it. For Lamplighter's own modules. */
@NullMarked
package dev.lamplighter.input.scan;

import org.jspecify.annotations.NullMarked;
