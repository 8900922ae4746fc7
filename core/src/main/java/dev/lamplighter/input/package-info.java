/** The one error that bad input causes, whatever kind of file it was. */
@NullMarked
package dev.lamplighter.input;

import org.jspecify.annotations.NullMarked;
