/**
 * Runs a netlist, with the game's exact order of ticks. Most dust is gone by then: what a source's change does to the
 * gates that read it, and in what order, is worked out at compile time and looked up. The rest is run piece by piece.
 */
@NullMarked
package dev.lamplighter.engine;

import org.jspecify.annotations.NullMarked;
