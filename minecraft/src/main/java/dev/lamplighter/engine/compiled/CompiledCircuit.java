package dev.lamplighter.engine.compiled;

import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.NodeKind;
import dev.lamplighter.circuit.pass.Pass;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.world.Pos;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A netlist made ready to run. Immutable, so any number of threads may {@link #start} it.
 *
 * <p>Each net (connected dust, with its sources) is either <i>tabled</i> in the {@link WaveTable}, so that its dust
 * costs nothing at run time, or <i>untabled</i> and run piece by piece on the {@link SlowPath}. A net is left untabled
 * if its table would be too big, or if it holds or updates something that a table cannot express.
 */
public final class CompiledCircuit {
    // How many updates may be traced for tables: a few seconds' worth, and more for a big build.
    private static final long BUDGET = 200_000_000;
    private static final long BUDGET_PER_NODE = 5_000;

    final Netlist netlist;
    final PinFeeds feeds;
    final MergedGates merged;

    /** See {@link WaveTable}. */
    final int[] table;

    /** The {@link NodeWord}s at the start, up to the last that is needed: tabled dust, which comes last, has none. */
    final int[] words;

    /** For each node, how many torches come before it, and at the end how many there are. */
    final int[] torchNumbers;

    /** The terminals whose every change can be listened to. */
    final Set<Pos> watched;

    private final RestingLevels levels;
    private final BitSet untabled;

    /** The gates that the {@link InnerLoop} can run. */
    private final BitSet fast = new BitSet();

    /** Tables nets until so many updates have been traced. */
    CompiledCircuit(Netlist netlist, long budget) {
        this(netlist, budget, Set.of(), true);
    }

    private CompiledCircuit(Netlist netlist, long budget, Set<Pos> watched, boolean merges) {
        netlist.requireExact();
        this.watched = Set.copyOf(watched);
        this.netlist = netlist;
        int sources = netlist.size();
        while (netlist.node(sources - 1).is(NodeKind.DUST)) {
            sources--;
        }
        UntabledNets nets = new UntabledNets(netlist);
        DustReach reach = new DustReach(netlist);
        nets.addIrregular(watched, reach);
        BitSet irregular = nets.nodes();
        PinFeeds assumed = new PinFeeds(netlist, reach, irregular);
        levels = new RestingLevels(netlist, assumed);
        FanOutFinder finder = new FanOutFinder(netlist, reach, assumed, levels);
        @Nullable SourceWaves[] waves = new WaveCompiler(finder, budget).compileAll(netlist, sources, nets);
        untabled = nets.nodes();
        feeds = untabled.equals(irregular) ? assumed : new PinFeeds(netlist, reach, untabled);
        for (int source = 0; source < sources; source++) {
            SourceWaves own = waves[source];
            fast.set(source, own != null && areGates(source) && areGates(own.receivers));
        }
        MergedGates none = new MergedGates(waves, netlist.size());
        words = startingWords(Math.max(sources, untabled.length()), none);
        merged = merges ? MergedGateFinder.find(netlist, feeds, waves, words) : none;
        table = table(waves);
        torchNumbers = new int[words.length + 1];
        for (int node = 0; node < words.length; node++) {
            torchNumbers[node + 1] = torchNumbers[node] + (netlist.node(node).is(NodeKind.TORCH) ? 1 : 0);
        }
    }

    /**
     * Compiles for speed.
     *
     * @throws dev.lamplighter.circuit.netlist.InexactException if the netlist holds a block that it cannot follow
     */
    public static CompiledCircuit of(Netlist netlist) {
        return new CompiledCircuit(netlist, budget(netlist));
    }

    /**
     * Optimises and compiles for a run that is to be {@linkplain CompiledSimulation#writeTo written back}, and so prunes and merges nothing.
     *
     * @param watched the terminals to {@linkplain CompiledSimulation#listen listen} to. Their nets are left untabled, since a
     *     table skips the levels that dust passes through within a tick.
     * @throws dev.lamplighter.circuit.netlist.InexactException if the netlist holds a block that it cannot follow
     */
    public static CompiledCircuit whole(Netlist netlist, Set<Pos> watched) {
        Netlist optimised = Pass.optimise(netlist, EnumSet.complementOf(EnumSet.of(Pass.PRUNE)));
        optimised.requireNoneAjar();
        return new CompiledCircuit(optimised, budget(optimised), watched, false);
    }

    private static long budget(Netlist netlist) {
        return BUDGET + BUDGET_PER_NODE * netlist.size();
    }

    /** Compiles with no tables, which is quick to do and slow to run: for a netlist that runs only briefly. */
    public static CompiledCircuit untabled(Netlist netlist) {
        return new CompiledCircuit(netlist, 0);
    }

    public Netlist netlist() {
        return netlist;
    }

    /** A simulation at tick 0. */
    public CompiledSimulation start() {
        return new CompiledSimulation(this, new TickExecutor(this, 0));
    }

    /** A simulation that continues the world that was compiled, with its time and its torches' recent turn-offs. */
    public CompiledSimulation resume(ReferenceSimulation world) {
        TickExecutor executor = new TickExecutor(this, world.tick());
        Map<Pos, Long> turnOffs = world.recentTurnOffs();
        for (int number = 0; number < words.length; number++) {
            NetlistNode node = netlist.node(number);
            if (node.is(NodeKind.TORCH)) {
                long history = turnOffs.getOrDefault(node.pos(), 0L);
                Pos leader = netlist.node(merged.leader(number)).pos();
                if (history != turnOffs.getOrDefault(leader, 0L)) {
                    // Torches with different pasts cannot be merged: one may burn out before the other.
                    return new CompiledCircuit(netlist, budget(netlist), watched, false).resume(world);
                }
                executor.burnouts.remember(merged.leader(number), history);
            }
        }
        return new CompiledSimulation(this, executor);
    }

    /** Whether a node sends its updates one by one. Only then is the level of dust kept at run time. */
    boolean isUntabled(int node) {
        return untabled.get(node);
    }

    boolean isFast(int node) {
        return fast.get(node);
    }

    /** The {@link NodeWord#PINS} of a node, read afresh. */
    int pins(int node, StateArray state) {
        return feeds.pins(node, levels.classes(node), state);
    }

    private int[] table(@Nullable SourceWaves[] waves) {
        WaveTableWriter writer = new WaveTableWriter(waves.length, merged);
        for (int source = 0; source < waves.length; source++) {
            SourceWaves own = waves[source];
            if (own != null) {
                writer.write(source, own);
            }
        }
        return writer.table();
    }

    private boolean areGates(int... nodes) {
        for (int node : nodes) {
            if (!GateWordTable.includes(netlist.node(node).kind())) {
                return false;
            }
        }
        return true;
    }

    private int[] startingWords(int count, MergedGates none) {
        int[] all = new int[count];
        Arrays.setAll(all, number -> GateWordTable.word(netlist.node(number)));
        StateArray saved = new StateArray(all, none);
        for (int number = 0; number < count; number++) {
            int slow = isFast(number) ? 0 : NodeWord.SLOW;
            all[number] = SlowPath.starting(netlist.node(number), all[number] | pins(number, saved) | slow);
        }
        return all;
    }
}
