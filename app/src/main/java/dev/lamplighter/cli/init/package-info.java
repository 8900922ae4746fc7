/** The drawing that {@code lamplighter init} makes of its guess. */
@NullMarked
package dev.lamplighter.cli.init;

import org.jspecify.annotations.NullMarked;
