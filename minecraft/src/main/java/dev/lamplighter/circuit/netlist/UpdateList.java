package dev.lamplighter.circuit.netlist;

import dev.lamplighter.block.BlockUpdater;
import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.block.Shapes;
import dev.lamplighter.block.Sides;
import dev.lamplighter.block.fluid.FluidTick;
import dev.lamplighter.circuit.netlist.NodeNumbering.Role;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.Arrays;

/**
 * Lists the nodes that one node updates when it changes, in the game's order, by letting its family send the updates
 * and taking notes. Only the first update to each node is kept: any change between that and a second one would have
 * sent an update of its own.
 */
final class UpdateList implements BlockUpdater {
    private static final Direction[] UPDATE_ORDER = Sides.UPDATE_ORDER.toArray(Direction[]::new);
    private static final Direction[] SHAPE_ORDER = Shapes.ORDER.toArray(Direction[]::new);

    private final Grid view;
    private final NodeNumbering numbering;
    private final Pos origin;
    private final boolean dustHasGuards;

    /** For each possible entry, from the lowest, the last sender that listed it. */
    private final int[] listedBy;

    private int[] entries = new int[64];
    private int size;
    private int sender;

    UpdateList(Grid view, NodeNumbering numbering, Pos origin, boolean dustHasGuards) {
        this.dustHasGuards = dustHasGuards;
        this.view = view;
        this.numbering = numbering;
        this.origin = origin;
        listedBy = new int[2 * numbering.size()];
    }

    /** The updates of a node, which may be asked for only once. */
    int[] of(int node) {
        sender = node;
        size = 0;
        int cell = numbering.cell(sender);
        Part part = view.at(cell);
        if (numbering.role(sender) == Role.DRIVE) {
            update(cell, part);
        } else if (numbering.kind(sender) != NodeKind.GUARD) {
            // Turning on sends all that turning off does, and an observer then also asks for the end of its pulse.
            part.family().changeLevel(this, cell, part.family().withLevel(part, Power.FULL, true));
        }
        return size == 0 ? NetlistNode.NOTHING : Arrays.copyOf(entries, size);
    }

    private void add(int entry) {
        int slot = entry + numbering.size();
        if (listedBy[slot] != sender) {
            listedBy[slot] = sender;
            entries = size < entries.length ? entries : Arrays.copyOf(entries, 2 * size);
            entries[size++] = entry;
        }
    }

    @Override
    public BlockView view() {
        return view;
    }

    @Override
    public Pos origin() {
        return origin;
    }

    @Override
    public void write(int cell, Part part) {}

    @Override
    public void set(int cell, Part part, int how) {
        part.family().changed(this, cell, part, part);
        announce(cell, part, part, how);
    }

    @Override
    public void schedule(int cell, Part part, int delay, int priority) {
        add(sender);
    }

    /** A block whose change could disturb a fluid is a guard, so no node's does. */
    @Override
    public void scheduleFluid(int cell, FluidTick tick, int delay) {}

    @Override
    public void update(int cell, Part cause) {
        int node = numbering.find(cell);
        if (node != Netlist.NONE) {
            addReceiver(node, cause);
        }
    }

    /** Of the blocks that update themselves, only a torch can be changed by that. */
    private void addReceiver(int node, Part cause) {
        NodeKind kind = numbering.kind(node);
        boolean listens = kind != NodeKind.INPUT && kind != NodeKind.BUTTON && kind != NodeKind.OBSERVER;
        if (listens && (node != sender || cause.is(Kind.TORCH))) {
            add(node);
        }
    }

    @Override
    public void updateAround(int cell, Part cause, int sides) {
        for (int i = 0; i < 6; i++) {
            Direction side = UPDATE_ORDER[i];
            if (Sides.has(sides, side)) {
                update(view.step(cell, side), cause);
            }
        }
    }

    @Override
    public void reshapeAround(int cell, Part now, int sides) {
        for (int i = 0; i < 6; i++) {
            Direction side = SHAPE_ORDER[i];
            int node = Sides.has(sides, side) ? shapeReceiver(view.step(cell, side), side.opposite()) : Netlist.NONE;
            if (node != Netlist.NONE) {
                add(~node);
            }
        }
    }

    /** These go only to dust, which heeds them only if it is a guard. */
    @Override
    public void reshapeOnSteps(int cell, Part part) {
        if (dustHasGuards) {
            BlockUpdater.super.reshapeOnSteps(cell, part);
        }
    }

    /** The node of a block that a shape update from one side can move, if any. */
    private int shapeReceiver(int cell, Direction from) {
        int node = numbering.find(cell);
        if (node == Netlist.NONE || numbering.kind(node) == NodeKind.GUARD) {
            return node;
        }
        Part part = view.at(cell);
        if (!part.family().watches(part, from)) {
            return Netlist.NONE;
        }
        return part.is(Kind.REPEATER) ? numbering.find(cell, Role.LOCK) : node;
    }
}
