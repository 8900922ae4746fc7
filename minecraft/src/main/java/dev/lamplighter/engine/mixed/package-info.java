/**
 * Runs a build of which the compiled engine can follow only a part. The <i>islands</i>, which are the surroundings of
 * pistons, hoppers and blocks that break or are replaced, run block by block, and the rest runs compiled. Start at
 * {@link dev.lamplighter.engine.mixed.MixedSimulation}.
 *
 * <h2>Why it is exact</h2>
 *
 * <p>The border always runs through a gate, which waits for a tick between its input and its output. So each wave of
 * updates is run whole by one engine, and all that the two must share is the order of ticks. That is kept in the
 * compiled engine's schedule, where the {@code IslandTicks} hold places. Block events, entities and block entities
 * exist only in the islands.
 *
 * <h2>Compiling</h2>
 *
 * <ol>
 *   <li>{@code IndexedNetlist} is the whole build's netlist, with its nodes found by cell.
 *   <li>{@code UncompilableBlocks} lists what no node can follow, and {@code Islands} adds all that must run with
 *       that. {@code MovableCells} are those of its cells in which blocks may come and go.
 *   <li>{@code MixedCircuit} cuts those out, and compiles the rest. {@code Border} says where the two parts meet, and
 *       {@code CellRoles} what may happen in each cell.
 * </ol>
 *
 * <h2>Running</h2>
 *
 * <p>{@code IslandWorld} is the reference engine's world, kept to the islands. Whatever it does that was not foreseen
 * is noted in {@code IslandNeeds}, and the run is made again with wider islands. {@code CachingWorld} adds speed: a
 * {@code WaveRecorder} notes each {@code WorldQuery} of a wave and its {@code WaveEffects}, and a {@code WaveCache}
 * replays those whenever the answers are the same.
 */
@NullMarked
package dev.lamplighter.engine.mixed;

import org.jspecify.annotations.NullMarked;
