package dev.lamplighter.engine.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.TerminalPositions;
import dev.lamplighter.circuit.pass.Pass;
import dev.lamplighter.game.Setting;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the whole schedule of a circuit with {@link MergedGates}, in order, to that of the reference engine. */
class MergedGatesTest {
    private static final int CIRCUITS = Integer.getInteger("circuits", 25);
    private static final int WIDTH = 15;

    /** For each stage, how far apart the breaks in its line are. The signal fans out, and then comes together again. */
    private static final List<Integer> SPANS = List.of(16, 8, 4, 2, 8, 2);

    private static final int STAGES = SPANS.size() - 1;
    private static final Pos LEVER = new Pos(-1, 1, WIDTH / 2);

    private record Tick(Pos pos, int delay, int priority) {}

    @Test
    void mergedGatesTickInTheGamesOrderEvenAfterShortPulsesAndBurnout() {
        int merged = 0;
        int unusualOrders = 0;
        for (int seed = 0; seed < CIRCUITS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            ReferenceSimulation reference = tappedLines(random);
            CompiledCircuit circuit = compile(reference);
            TickExecutor executor = new TickExecutor(circuit, reference.tick());
            CompiledSimulation compiled = new CompiledSimulation(circuit, executor);
            merged += (int) IntStream.range(0, circuit.netlist.size())
                    .filter(node -> circuit.merged.leader(node) != node)
                    .count();
            int longestWait = random.nextInt(3, 14);
            for (int click = 0; click < 30; click++) {
                reference.use(LEVER);
                compiled.use(LEVER);
                int wait = click % 25 == 24 ? 170 : random.nextInt(longestWait);
                reference.step(wait);
                compiled.step(wait);
                Simulation.Snapshot here = compiled.snapshot();
                compiled.step(3);
                compiled.restore(here);

                assertThat(schedule(circuit, executor)).as("seed %d", seed).isEqualTo(schedule(reference));
                unusualOrders += executor.mergedOrders.unusual.size();
            }
        }

        assertThat(merged).isGreaterThan(5 * CIRCUITS);
        assertThat(unusualOrders).isGreaterThan(CIRCUITS / 2);
    }

    @Test
    void torchesWithDifferentPastsBurnOutApart() {
        ReferenceSimulation reference = floor(new Setting(Pos.ZERO, 0));
        for (int z = 0; z < WIDTH; z++) {
            reference.place(new Pos(0, 1, z), Block.parse("redstone_wire"));
        }
        placeTap(reference, 0, 2, "torch");
        blink(reference, 4);
        placeTap(reference, 0, 4, "torch");
        Pos older = new Pos(2, 1, 2);
        Pos newer = new Pos(2, 1, 4);
        Netlist netlist = Netlist.of(reference, TerminalPositions.of(Set.of(LEVER), Set.of(older, newer)));
        Simulation compiled = CompiledCircuit.of(Pass.optimise(netlist)).resume(reference);

        for (Simulation run : List.of(reference, compiled)) {
            blink(run, 4);
            assertThat(run.probe(older).level()).isZero();
            assertThat(run.probe(newer).level()).isEqualTo(15);
        }
    }

    private static void blink(Simulation run, int times) {
        for (int click = 0; click < 2 * times; click++) {
            run.use(LEVER);
            run.step(3);
        }
    }

    private static CompiledCircuit compile(ReferenceSimulation world) {
        TerminalPositions terminals = new TerminalPositions(Set.of(), Set.of(), Set.of(LEVER), Set.of(), true);
        return CompiledCircuit.of(Pass.optimise(Netlist.of(world, terminals)));
    }

    /** Lines of dust, in pieces, tapped by gates that drive the next. */
    private static ReferenceSimulation tappedLines(SplittableRandom random) {
        ReferenceSimulation world = floor(new Setting(new Pos(random.nextInt(999), 0, random.nextInt(999)), 0));
        List<String> gates = List.of("torch", "repeater[delay=1", "repeater[delay=2", "comparator[mode=compare");
        for (int x = 0; x < 3 * STAGES; x += 3) {
            String usual = gates.get(random.nextInt(gates.size()));
            for (int z = 0; z < WIDTH; z++) {
                if ((z + 1) % SPANS.get(x / 3) != 0) {
                    world.place(new Pos(x, 1, z), Block.parse("redstone_wire"));
                }
                if (z % 2 == 0
                        && (z % Math.min(SPANS.get(x / 3 + 1), SPANS.get(x / 3)) == 0 || random.nextInt(16) == 0)) {
                    placeTap(world, x, z, random.nextInt(12) > 0 ? usual : gates.get(random.nextInt(gates.size())));
                }
            }
            world.step(100);
        }
        return world;
    }

    private static ReferenceSimulation floor(Setting setting) {
        Build.Builder builder = Build.builder();
        for (int x = LEVER.x(); x < 3 * STAGES; x++) {
            for (int z = 0; z < WIDTH; z++) {
                builder.set(new Pos(x, 0, z), BlockState.of("stone"));
            }
        }
        ReferenceSimulation world = new ReferenceSimulation(builder.build(), setting);
        world.place(LEVER, Block.parse("lever[face=floor]"));
        return world;
    }

    private static void placeTap(ReferenceSimulation world, int x, int z, String gate) {
        boolean torch = gate.equals("torch");
        world.place(new Pos(x + 1, 1, z), Block.parse(torch ? "target" : gate + ",facing=west]"));
        world.place(new Pos(x + 2, 1, z), Block.parse(torch ? "redstone_wall_torch[facing=east]" : "stone"));
    }

    private static List<Tick> schedule(ReferenceSimulation world) {
        return inOrder(world.pendingTicks().stream().map(tick -> new Tick(tick.pos(), tick.delay(), tick.priority())));
    }

    private static List<Tick> schedule(CompiledCircuit circuit, TickExecutor executor) {
        return inOrder(executor.wheel.waiting().stream().flatMap(tick -> {
            int next = executor.state.level(tick.node()) > 0 ? WaveTable.TURNS_OFF : WaveTable.TURNS_ON;
            int[] members =
                    executor.mergedOrders.unusual.getOrDefault(tick.node(), circuit.merged.members(tick.node(), next));
            return IntStream.of(members)
                    .mapToObj(node -> new Tick(circuit.netlist.node(node).pos(), tick.delay(), tick.priority()));
        }));
    }

    private static List<Tick> inOrder(Stream<Tick> ticks) {
        return ticks.sorted(Comparator.comparingInt(Tick::delay).thenComparingInt(Tick::priority))
                .toList();
    }
}
