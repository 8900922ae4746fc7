package dev.lamplighter.engine.compiled;

import dev.lamplighter.block.Part;
import dev.lamplighter.block.PortUse;
import dev.lamplighter.block.Power;
import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.circuit.netlist.InitialTick;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.NodeKind;
import dev.lamplighter.circuit.netlist.TerminalNodes;
import dev.lamplighter.game.Change;
import dev.lamplighter.game.Probe;
import dev.lamplighter.game.Saved;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.game.state.Explorable;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Pos;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link CompiledCircuit}. Only the netlist's terminals can be read or worked, and {@link #isSettled}
 * covers only what they depend on, unless the netlist was made for settling.
 *
 * <p>A click, a drive or a step throws {@link InexactException} if it disturbs a guard, which is a block such as a
 * piston that this engine can follow only while it lies still. The run must then be made again on the reference engine;
 * {@link #restore} makes this simulation usable again.
 */
public final class CompiledSimulation implements Explorable {
    private final CompiledCircuit circuit;
    private final TickExecutor executor;
    private final StateArray state;
    private @Nullable ChangeReporter changes;

    private static final class CompiledSnapshot implements Snapshot {
        private final CompiledCircuit circuit;
        private final int[] state;
        private final long[] histories;
        private final TimingWheel.Saved wheel;
        private final Map<Integer, int[]> mergedOrders;

        CompiledSnapshot(CompiledCircuit circuit, TickExecutor executor) {
            this.circuit = circuit;
            wheel = executor.wheel.save();
            state = executor.state.save();
            histories = executor.burnouts.histories.clone();
            mergedOrders = Map.copyOf(executor.mergedOrders.unusual);
        }

        @Override
        public long tick() {
            return wheel.now;
        }
    }

    private final class CompiledProbe implements Probe {
        private final Pos pos;
        private final int input;
        private final int[] feeds;

        /** The node that has exactly this position's level, or {@link Netlist#NONE} if that must be worked out. */
        private final int node;

        private final boolean lever;

        CompiledProbe(Pos pos) {
            TerminalNodes terminal = circuit.netlist.terminal(pos);
            this.pos = pos;
            input = terminal.input();
            feeds = circuit.feeds.of(terminal.node());
            node = feeds.length == 1 && PinFeeds.loss(feeds[0]) == 0
                    ? circuit.merged.leader(PinFeeds.node(feeds[0]))
                    : Netlist.NONE;
            lever = input != Netlist.NONE
                    && circuit.netlist.node(input).part().family().portUse() == PortUse.LEVER;
        }

        @Override
        public int level() {
            return node == Netlist.NONE ? PinFeeds.strongest(feeds, state) : NodeWord.level(state.word(node));
        }

        @Override
        public void use() {
            if (lever) {
                executor.set(input, Power.FULL - NodeWord.level(state.word(input)));
            } else if (isButton()) {
                executor.slowPath.press(input);
            } else {
                throw new IllegalArgumentException(pos + " was not compiled to be clicked");
            }
        }

        @Override
        public void drive(int strength) {
            if (strength < 0 || strength > Power.FULL) {
                throw new IllegalArgumentException(strength + " is not a signal's strength; expected 0 to 15");
            }
            if (input == Netlist.NONE || lever || isButton()) {
                throw new IllegalArgumentException(pos + " was not compiled to be driven");
            }
            NetlistNode driven = circuit.netlist.node(input);
            int level = strength > 0 && !driven.isGraded() ? Power.FULL : strength;
            if (level != state.level(input) || driven.traits().repeats()) {
                executor.set(input, level);
            }
        }

        private boolean isButton() {
            return input != Netlist.NONE && circuit.netlist.node(input).is(NodeKind.BUTTON);
        }
    }

    CompiledSimulation(CompiledCircuit circuit, TickExecutor executor) {
        this.circuit = circuit;
        this.executor = executor;
        state = executor.state;
    }

    @Override
    public long tick() {
        return executor.wheel.now();
    }

    @Override
    public void step(long ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("cannot run " + ticks + " ticks; restore a snapshot to go back");
        }
        executor.runUntil(tick() + ticks);
    }

    @Override
    public boolean isSettled() {
        return executor.wheel.isEmpty();
    }

    @Override
    public Probe probe(Pos pos) {
        return new CompiledProbe(pos);
    }

    /** Connects the engine that runs the netlist's {@link NodeKind#EXTERNAL} nodes, with the listener described there. */
    public ExternalNodes connect(IntConsumer listener) {
        return new ExternalNodes(this, circuit.netlist, executor, listener);
    }

    /** The level of a node of the netlist. */
    public int level(int node) {
        return PinFeeds.strongest(circuit.feeds.of(node), state);
    }

    @Override
    public Block block(Pos pos) {
        TerminalNodes terminal = circuit.netlist.terminal(pos);
        Block saved = terminal.saved()
                .orElseThrow(() -> new IllegalArgumentException(pos + " was not compiled to be read as a block"));
        Block now = saved;
        if (terminal.node() >= Netlist.CONSTANTS) {
            Part part = part(terminal.node());
            now = new Block(part.state(), part.family().withStored(part, saved.data()));
        }
        return terminal.lock() == Netlist.NONE
                ? now
                : new Block(now.state().with("locked", level(terminal.lock()) > 0), now.data());
    }

    /** A node's block with the level that it has now, and otherwise as at the start. */
    Part part(int number) {
        NetlistNode node = circuit.netlist.node(number);
        // Tabled dust has no word, and needs none: its level is its whole state.
        int word = node.is(NodeKind.DUST) ? 0 : state.word(circuit.merged.leader(number));
        return SlowPath.isInconsistent(word)
                ? node.part()
                : node.part().family().withLevel(node.part(), level(number), NodeWord.isPending(word));
    }

    /**
     * Brings the world that was compiled up to this moment. It must have been compiled {@linkplain CompiledCircuit#whole whole}. Shapes stay as they
     * were, since no node follows them.
     */
    public void writeTo(ReferenceSimulation world) {
        new ReferenceStateWriter(this, circuit.netlist, executor).writeTo(world, (id, tick) -> tick);
    }

    @Override
    public void setBlock(Pos pos, Block block) {
        throw new UnsupportedOperationException("a compiled build cannot be changed");
    }

    /** Reports the positions given to {@link CompiledCircuit#whole}. Only an inspected repeater shows its lock. */
    @Override
    public Subscription listen(Consumer<Change> receiver) {
        if (circuit.watched.isEmpty()) {
            throw new UnsupportedOperationException("no block was compiled to be watched; use the reference engine");
        }
        if (changes == null) {
            changes = new ChangeReporter(this, circuit);
            executor.slowPath.listener = changes::check;
        }
        return changes.add(receiver);
    }

    @Override
    public Snapshot snapshot() {
        return new CompiledSnapshot(circuit, executor);
    }

    @Override
    public void restore(Snapshot snapshot) {
        if (!(snapshot instanceof CompiledSnapshot saved) || saved.circuit != circuit) {
            throw new IllegalArgumentException("the snapshot is of another simulation");
        }
        state.restore(saved.state);
        System.arraycopy(saved.histories, 0, executor.burnouts.histories, 0, saved.histories.length);
        executor.wheel.restore(saved.wheel);
        executor.mergedOrders.unusual.clear();
        executor.mergedOrders.unusual.putAll(saved.mergedOrders);
        if (changes != null) {
            changes.readAgain();
        }
    }

    @Override
    public CompiledSimulation copy() {
        CompiledSimulation copy = circuit.start();
        copy.restore(snapshot());
        return copy;
    }

    @Override
    public void describeState(LongConsumer out) {
        for (InitialTick tick : executor.wheel.waiting()) {
            out.accept(tick.node());
            out.accept(TimingWheel.bucketsAhead(tick.delay(), tick.priority()));
        }
        executor.mergedOrders
                .unusual
                .values()
                .forEach(order -> IntStream.of(order).forEach(node -> out.accept(-2 - node)));
        out.accept(-1);
        int[] first = circuit.words;
        for (int node = 0; node < first.length; node++) {
            // A torch is slow or not according to its history.
            int changed = (state.word(node) ^ first[node]) & ~NodeWord.SLOW;
            if (changed != 0) {
                out.accept((long) node << Integer.SIZE | changed);
            }
        }
    }

    @Override
    public Map<Integer, Long> turnOffHistories() {
        return executor.burnouts.recentHistories();
    }

    @Override
    public void listenToTurnOffs(IntConsumer listener) {
        executor.burnouts.listener = listener;
    }

    @Override
    public long snapshotBytes() {
        return (long) Integer.BYTES * state.requests + (long) Long.BYTES * executor.burnouts.histories.length;
    }

    @Override
    public Saved save() {
        throw new UnsupportedOperationException("a compiled build keeps only some of its blocks");
    }
}
