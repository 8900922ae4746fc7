/** Writing files so that nothing is lost. For Lamplighter's own modules. */
@NullMarked
package dev.lamplighter.output;

import org.jspecify.annotations.NullMarked;
