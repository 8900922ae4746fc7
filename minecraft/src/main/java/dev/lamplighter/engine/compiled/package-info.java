/**
 * Runs a netlist with the game's exact order of ticks. Start at
 * {@link dev.lamplighter.engine.compiled.CompiledCircuit}, which compiles, and {@code TickExecutor}, which runs.
 *
 * <h2>The idea</h2>
 *
 * <p>A <i>source</i> is any node but dust. When its level changes, a <i>wave</i> of updates runs through its dust to
 * the gates that read it. The order in which the wave reaches them is the order of their ticks. That order depends only
 * on the wiring and on the levels of the other sources on the same dust. So each wave is worked out once, at compile
 * time, as a short list of <i>events</i>: "add this to that gate's inputs". The dust then costs nothing at run time.
 *
 * <h2>Compiling</h2>
 *
 * <ol>
 *   <li>{@code DustReach} finds which sources reach which dust, and {@code UntabledNets} what no table can express.
 *   <li>{@code RestingLevels} finds each source's levels, and the {@code StrengthClasses} of each comparator.
 *   <li>{@code FanOutFinder} describes each source's dust and receivers as a {@code FanOut}. The {@code WaveCompiler}
 *       takes the next three steps only once for equal ones.
 *   <li>{@code WaveContexts} lists the states in which other sources can have that dust.
 *   <li>{@code WaveTracer} simulates each change of the source in each context, with a {@code WaveReceiver} for each
 *       gate.
 *   <li>{@code WaveDiagram} keeps the distinct waves, behind tests of the levels that choose among them.
 *       {@code DistinctArrays} finds the equal ones.
 *   <li>{@code MergedGateFinder} finds the {@code MergedGates}: like gates that always tick side by side, and can
 *       run as one.
 *   <li>{@code WaveTableWriter} stores it all in the {@code WaveTable}.
 * </ol>
 *
 * <h2>Running</h2>
 *
 * <p>A node's state is one {@code int}, a {@code NodeWord}, in the {@code StateArray}. For each game tick:
 *
 * <ol>
 *   <li>The {@code TimingWheel} gives the nodes whose ticks are due, in order.
 *   <li>The {@code InnerLoop} looks up each one's next word in the {@code GateWordTable}, and its events in the wave table.
 *   <li>It adds each event to the receiver's word, and the gate table says whether that receiver requests a tick.
 *   <li>The wheel files the new requests, and the {@code BurnoutCounter} counts the torches that turned off.
 * </ol>
 *
 * <p>The {@code SlowPath} does whatever the tables leave out: nodes that are not gates, torches near burnout, merged
 * gates in unusual {@code MergedGateOrders}, and dust that could not be tabled, whose receivers read their {@code PinFeeds}
 * afresh.
 *
 * <p>Watched blocks take that path too, and the {@code ChangeReporter} tells listeners of them. The {@code ReferenceStateWriter}
 * hands a whole run back to the reference engine, to be explained.
 */
@NullMarked
package dev.lamplighter.engine.compiled;

import org.jspecify.annotations.NullMarked;
