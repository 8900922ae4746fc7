package dev.lamplighter.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.lamplighter.block.TextBuild;
import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.TerminalPositions;
import dev.lamplighter.engine.RandomCircuit.Mix;
import dev.lamplighter.engine.UnusualCircuit.Oddity;
import dev.lamplighter.engine.compiled.CompiledCircuit;
import dev.lamplighter.engine.compiled.CompiledSimulation;
import dev.lamplighter.game.Change;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds what {@code run} and explanations take from the compiled engine to the reference engine. */
class WatchingTest {
    private static final int CIRCUITS = Integer.getInteger("circuits", 25);

    @ParameterizedTest
    @EnumSource(value = Mix.class, names = "MOVING", mode = EnumSource.Mode.EXCLUDE)
    void changesWithinATickAndTheWorldWrittenBackEqualTheReference(Mix mix) {
        List<Change> all = new ArrayList<>();
        for (long seed = 0; seed < CIRCUITS; seed++) {
            RandomCircuit circuit = new RandomCircuit(seed, mix);
            all.addAll(compare(new ReferenceSimulation(circuit.build(), circuit.setting()), seed));
        }

        long moments = all.stream()
                .map(change -> List.of(change.tick(), change.pos()))
                .distinct()
                .count();
        assertThat(moments).as("some blocks change twice in a tick").isBetween(10L * CIRCUITS, all.size() - 20L);
    }

    @ParameterizedTest
    @EnumSource(Oddity.class)
    void anUnusualCircuitIsRefusedOrElseEqualsTheReference(Oddity oddity) {
        int changes = 0;
        for (long seed = 0; seed < 3L * CIRCUITS; seed++) {
            try {
                changes += compare(UnusualCircuit.start(seed, oddity), seed).size();
            } catch (UndecidedException notSimulated) {
                // The count below shows that enough others ran.
            }
        }

        assertThat(changes).isGreaterThan(CIRCUITS);
    }

    /** Both repeaters ask to turn off in one wave. The first hears of its own dust before that reaches the second. */
    @Test
    void aRepeaterThatLengthensAPulseAsksBeforeOneThatWasSavedWrong() {
        ReferenceSimulation reference = new ReferenceSimulation(TextBuild.of("""
                0 0 0 stone
                1 0 0 stone
                2 0 0 stone
                3 0 0 stone
                4 0 0 stone
                5 0 0 stone
                5 0 1 stone
                0 1 0 lever[face=floor]
                1 1 0 repeater[facing=west]
                2 1 0 redstone_wire[east=side,west=side]
                3 1 0 redstone_wire[east=side,west=side]
                4 1 0 redstone_wire[east=side,west=side]
                5 1 0 redstone_wire[east=side,west=side]
                5 1 1 repeater[facing=west,powered=true]
                """));
        Pos lever = new Pos(0, 1, 0);
        ReferenceSimulation written = reference.copy();
        Netlist netlist = Netlist.of(written, new TerminalPositions(Set.of(), Set.of(), Set.of(lever), Set.of(), true));
        CompiledSimulation compiled = CompiledCircuit.whole(netlist, Set.of()).resume(written);
        for (Simulation run : List.of(reference, compiled)) {
            run.use(lever);
            run.use(lever);
            run.step(2);
        }
        compiled.writeTo(written);

        assertThat(written.pendingTicks()).hasSize(2).isEqualTo(reference.pendingTicks());
    }

    /** Returns the changes that were compared, which are none if the compiled engine gave up. */
    private static List<Change> compare(ReferenceSimulation reference, long seed) {
        SplittableRandom random = new SplittableRandom(~seed);
        int rarity = 1 << random.nextInt(5);
        Set<Pos> watched = Duel.where(
                reference, part -> Duel.isSwitch(part) || (Duel.isComponent(part) && random.nextInt(rarity) == 0));
        Set<Pos> used = Duel.where(reference, Duel::isSwitch);
        Set<Pos> driven = Duel.where(reference, part -> RandomCircuitsTest.isDrivable(part) && random.nextInt(30) == 0);
        if (watched.isEmpty()) {
            return List.of();
        }
        ReferenceSimulation written = reference.copy();
        List<Change> actual = new ArrayList<>();
        try {
            Netlist netlist = Netlist.of(written, new TerminalPositions(watched, Set.of(), used, driven, true));
            CompiledSimulation compiled =
                    CompiledCircuit.whole(netlist, watched).resume(written);
            compiled.listen(actual::add);
            play(compiled, used, driven, seed);
            compiled.writeTo(written);
        } catch (InexactException refused) {
            return List.of();
        }
        List<Change> expected = new ArrayList<>();
        reference.listen(expected::add);
        play(reference, used, driven, seed);

        expected.removeIf(change -> !watched.contains(change.pos()));
        assertIterableEquals(levels(expected), levels(actual), "seed " + seed);
        assertIterableEquals(signals(reference).entrySet(), signals(written).entrySet(), "seed " + seed);
        assertIterableEquals(reference.pendingTicks(), written.pendingTicks(), "seed " + seed);
        assertThat(written.recentTurnOffs()).as("seed %d", seed).isEqualTo(reference.recentTurnOffs());
        assertThat(written.tick()).isEqualTo(reference.tick());
        return actual;
    }

    private static void play(Simulation simulation, Set<Pos> used, Set<Pos> driven, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int round = 0; round < 40; round++) {
            used.stream().sorted().filter(pos -> random.nextInt(4) == 0).forEach(simulation::use);
            driven.stream()
                    .sorted()
                    .filter(pos -> random.nextInt(4) == 0)
                    .forEach(pos -> simulation.probe(pos).drive(random.nextInt(16)));
            simulation.step(random.nextInt(6));
        }
    }

    /**
     * Each block's changes of signal, in one order. The reference engine reports a comparator's output and its state one after
     * the other, which is taken as one change.
     */
    private static List<String> levels(List<Change> changes) {
        List<String> levels = new ArrayList<>();
        for (int i = 0; i < changes.size(); i++) {
            Change change = changes.get(i);
            Change next = changes.get(Math.min(i + 1, changes.size() - 1));
            boolean half = change.before().equals(change.after())
                    && !next.equals(change)
                    && next.pos().equals(change.pos())
                    && next.level() == change.level()
                    && next.tick() == change.tick();
            boolean shapeOrLock = !change.before().equals(change.after())
                    && signal(change.before()).equals(signal(change.after()));
            if (!half && !shapeOrLock) {
                levels.add(change.tick() + ": " + change.pos() + " " + signal(change.after()) + " " + change.level());
            }
        }
        return levels;
    }

    private static Map<Pos, String> signals(ReferenceSimulation world) {
        Map<Pos, String> signals = new TreeMap<>();
        for (Pos pos : Duel.where(world, Duel::isComponent)) {
            BlockState state = world.block(pos).state();
            signals.put(pos, signal(state) + state.properties().get("locked") + world.level(pos));
        }
        return signals;
    }

    private static String signal(BlockState state) {
        return state.name()
                + Stream.of("power", "powered", "lit", "open")
                        .map(name -> state.has(name) ? state.get(name) : "")
                        .toList();
    }
}
