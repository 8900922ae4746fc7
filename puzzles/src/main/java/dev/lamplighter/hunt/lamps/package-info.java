/** What a hunt knows of the redstone puzzle: its cases, how to make one smaller, and the mistakes that people make. */
@NullMarked
package dev.lamplighter.hunt.lamps;

import org.jspecify.annotations.NullMarked;
