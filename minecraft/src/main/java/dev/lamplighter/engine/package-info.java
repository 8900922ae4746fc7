/**
 * The engines that run a netlist faster than the reference engine runs blocks. Each is exact or refuses, and the tests
 * run each beside the reference engine.
 *
 * <ul>
 *   <li>{@code engine.compiled} runs one input at a time, in the game's exact order of ticks and updates.
 *   <li>{@code engine.mixed} does the same where a few blocks move, and runs their surroundings block by block.
 *   <li>{@code engine.lanes} runs thousands of inputs at once, as the Boolean formulas of {@code engine.logic}.
 *   <li>{@code engine.incremental} runs a build that is edited between runs, for the repair search.
 * </ul>
 */
@NullMarked
package dev.lamplighter.engine;

import org.jspecify.annotations.NullMarked;
