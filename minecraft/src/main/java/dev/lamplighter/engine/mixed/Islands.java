package dev.lamplighter.engine.mixed;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Shapes;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.NodeKind;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.grid.Nearby;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The cells that run block by block. Adding one adds all that must run with it, by three rules:
 *
 * <ul>
 *   <li>A wave of updates is run whole by one engine. So an island takes in all of the dust that it touches, up to the
 *       gates at either end. These stay compiled: the output of one is <i>diverted</i> into the island, and a pin of the
 *       other is <i>fed</i> from it.
 *   <li>A block that an update can move though its inputs are the same, such as a piston, must get every update. So
 *       whatever sends it one runs in the island too.
 *   <li>In {@link MovableCells} a block may come or go, so the wiring of its neighbours may change with no update. They are such blocks.
 * </ul>
 */
final class Islands {
    /** The cells whose blocks have no nodes any more. */
    final BitSet owned = new BitSet();

    final MovableCells looseCells;

    // Compiled gates, unless they are owned too.
    final BitSet diverted = new BitSet();
    final BitSet fedBacks = new BitSet();
    final BitSet fedSides = new BitSet();

    /** Gates that must be passed the islands' updates even if their pins stay the same. */
    final BitSet sensitiveGates = new BitSet();

    private final IndexedNetlist whole;
    private final CircuitGraph graph;
    private final Grid grid;
    private final Set<Pos> inspected;
    private final BitSet gettingUpdates = new BitSet();
    private final BitSet gettingShapes = new BitSet();

    /** Consequences yet to be drawn. A line of dust may be too long for recursion. */
    private final Queue<Runnable> work = new ArrayDeque<>();

    /** @param inspected the positions that are read as whole blocks */
    Islands(IndexedNetlist whole, Set<Pos> inspected) {
        this.whole = whole;
        this.graph = whole.graph;
        this.grid = whole.grid;
        this.inspected = inspected;
        looseCells = new MovableCells(this, grid);
    }

    /** Draws all the consequences of what has been added. */
    void close() {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    /** Adds a cell to a set, and if it is new there, draws the consequences later. */
    void once(BitSet done, int cell, IntConsumer consequences) {
        if (!done.get(cell)) {
            done.set(cell);
            work.add(() -> consequences.accept(cell));
        }
    }

    // Waves.

    /** Runs a block in the islands. */
    void own(int cell) {
        once(owned, cell, this::afterOwning);
    }

    private void afterOwning(int cell) {
        Part part = grid.at(cell);
        NetlistNode node = whole.node(cell);
        takeOutput(cell);
        graph.inputs(cell).forEach(input -> takeChanges(input.source()));
        if (node.traits().stale() || node.is(NodeKind.GUARD) || (node.kind().ticks() && part.gate() != null)) {
            takeUpdatesTo(cell);
        }
        if (whole.hasStaleLock(cell)) {
            takeShapesTo(cell);
        }
        switch (part.kind()) {
            case OBSERVER -> takeShapesFrom(grid.step(cell, part.facing()));
            case PISTON -> looseCells.loosenReachOf(cell, part);
            case CHEST -> ownBeside(cell, beside -> beside.is(Kind.CHEST));
            case HOPPER, DROPPER, DISPENSER, CRAFTER -> {
                ownIfRead(grid.step(cell, part.facing()));
                ownIfRead(grid.step(cell, Direction.UP));
            }
            default -> {}
        }
    }

    private void ownIfRead(int cell) {
        if (grid.at(cell).isReadable() && graph.readers(cell).length > 0) {
            own(cell);
        }
    }

    private void ownBeside(int cell, Predicate<Part> wanted) {
        for (Direction side : Direction.ALL) {
            if (wanted.test(grid.at(cell, side))) {
                own(grid.step(cell, side));
            }
        }
    }

    /** Makes the waves that a block starts run in the islands. */
    private void takeChanges(int cell) {
        if (isBorderGate(cell) && !whole.node(cell).is(NodeKind.LAMP)) {
            once(diverted, cell, this::takeOutput);
        } else if (whole.varies(cell)) {
            own(cell);
        }
    }

    private boolean isBorderGate(int cell) {
        return switch (whole.node(cell).kind()) {
            case TORCH, REPEATER, COMPARATOR, LAMP -> true;
            default -> false;
        };
    }

    /** Deals with all that a block's change can reach. */
    private void takeOutput(int cell) {
        for (int reader : graph.readers(cell)) {
            graph.inputs(reader).stream()
                    .filter(input -> input.source() == cell)
                    .forEach(input -> feed(reader, input.pin()));
        }
        takeUpdatesFrom(cell);
    }

    private void feed(int cell, InputPin pin) {
        if (canBeFed(cell, pin)) {
            once(pin == InputPin.BACK ? fedBacks : fedSides, cell, gate -> afterFeeding(gate, pin));
        } else {
            own(cell);
        }
    }

    /** Whether one strength says all that a pin does. A lamp lights in mid-wave, and could set a stale lock going. */
    private boolean canBeFed(int cell, InputPin pin) {
        NetlistNode node = whole.node(cell);
        if (!isBorderGate(cell)) {
            return false;
        }
        if (node.is(NodeKind.LAMP)) {
            return Direction.ALL.stream().noneMatch(side -> whole.hasStaleLock(grid.step(cell, side)));
        }
        return pin == InputPin.BACK
                ? !whole.hasDrive(cell) && node.traits().reading() == BlockView.NO_READING
                : !whole.hasStaleLock(cell) && !(node.is(NodeKind.REPEATER) && inspected.contains(node.pos()));
    }

    /** A repeater's {@code locked} changes within the wave at its side, and so is run where that is. */
    private void afterFeeding(int gate, InputPin pin) {
        graph.inputs(gate).stream().filter(input -> input.pin() == pin).forEach(input -> takeChanges(input.source()));
        if (pin == InputPin.SIDE && whole.hasLock(gate)) {
            takeUpdatesFrom(gate);
        }
    }

    // Updates that come with no change of input.

    /** Deals with the blocks that any update from a cell could move. */
    void takeUpdatesFrom(int cell) {
        IntStream.of(graph.observers(cell)).forEach(this::own);
        ownBeside(cell, beside -> beside.is(Kind.WALL) || beside.is(Kind.PANE) || beside.is(Kind.FENCE));
        for (int near : Nearby.cells(grid, cell)) {
            NetlistNode node = whole.node(near);
            boolean sensitive = node.traits().stale() || node.is(NodeKind.LAMP) || node.is(NodeKind.TORCH);
            if (whole.hasStaleLock(near) || (sensitive && !canBeFed(near, InputPin.BACK))) {
                own(near);
            } else if (sensitive) {
                sensitiveGates.set(near);
            } else if (!whole.varies(near) && !grid.at(near).isPlain() && !Shapes.fits(grid, near)) {
                own(near);
            }
        }
    }

    /** Runs a block in the islands, with all that can send it an update of either sort. */
    void ownWithSenders(int cell) {
        own(cell);
        takeUpdatesTo(cell);
        takeShapesTo(cell);
    }

    void takeUpdatesTo(int receiver) {
        once(gettingUpdates, receiver, cell -> {
            for (int sender : Nearby.cells(grid, cell)) {
                if (whole.varies(sender) && mayUpdate(sender, cell)) {
                    takeChangesAndLock(sender);
                }
            }
        });
    }

    /** Whether a block's change may send a neighbour update to a cell within two steps of it. */
    private boolean mayUpdate(int sender, int cell) {
        Part part = grid.at(sender);
        return switch (part.kind()) {
            case REPEATER, COMPARATOR, OBSERVER ->
                grid.pos(sender).step(part.front()).distanceTo(grid.pos(cell)) <= 1;
            case LAMP, DOOR, TRAPDOOR, GATE, HEAD -> false;
            default -> true;
        };
    }

    private void takeShapesTo(int receiver) {
        once(gettingShapes, receiver, cell -> {
            Direction.ALL.forEach(side -> takeShapesFrom(grid.step(cell, side)));
            if (grid.at(cell).is(Kind.DUST)) {
                forDustOnSteps(cell, this::takeShapesFrom);
            }
        });
    }

    private void takeShapesFrom(int sender) {
        takeChangesAndLock(sender);
        if (whole.mayReshape(sender)) {
            own(sender);
            takeShapesTo(sender);
        }
    }

    private void takeChangesAndLock(int cell) {
        takeChanges(cell);
        if (whole.hasLock(cell)) {
            feed(cell, InputPin.SIDE);
        }
    }

    void forDustOnSteps(int cell, IntConsumer action) {
        for (Direction side : Direction.HORIZONTAL) {
            for (Direction step : List.of(Direction.DOWN, Direction.UP)) {
                int other = grid.step(grid.step(cell, side), step);
                if (grid.at(other).is(Kind.DUST)) {
                    action.accept(other);
                }
            }
        }
    }
}
