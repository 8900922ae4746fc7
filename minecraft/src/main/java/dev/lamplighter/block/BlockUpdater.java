package dev.lamplighter.block;

import dev.lamplighter.block.fluid.FluidTick;
import dev.lamplighter.block.signal.Dust;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;

/**
 * The ways in which a block tells others that it has changed. A <i>neighbour update</i> makes a block look at its power.
 * A <i>shape update</i> tells it what is now on one side, and is what observers see. Which of them a change sends, and
 * in what order, is much of what makes one component unlike another.
 */
public interface BlockUpdater {
    // The updates that go with setting a block, as bits.
    int QUIETLY = 0;
    int SHAPES = 1;
    int NEIGHBOURS = 2;
    int ALL_UPDATES = SHAPES | NEIGHBOURS;
    int BY_PISTON = 4;

    BlockView view();

    /** The world position of the build's {@code 0 0 0}, on which {@link HashOrder} depends. */
    Pos origin();

    /** Changes a cell without any block noticing. */
    void write(int cell, Part part);

    /** Sets a block, lets the old and the new one react, and then {@linkplain #announce announces} it. */
    void set(int cell, Part part, int how);

    /** Asks for a tick, unless one is pending for that kind of block in that cell. The lowest priority runs first. */
    void schedule(int cell, Part part, int delay, int priority);

    /** Asks for a fluid's tick, unless one of that kind is pending in that cell. */
    void scheduleFluid(int cell, FluidTick tick, int delay);

    /** Sends one block a neighbour update. */
    void update(int cell, Part cause);

    /** Sends neighbour updates to the blocks on some {@link Sides} of a cell, in {@link Sides#UPDATE_ORDER}. */
    void updateAround(int cell, Part cause, int sides);

    /** Sends shape updates to the blocks on some {@link Sides} of a cell, in {@link Shapes#ORDER}. */
    void reshapeAround(int cell, Part now, int sides);

    default void schedule(int cell, Part part, int delay) {
        schedule(cell, part, delay, 0);
    }

    default void updateAround(int cell, Part cause) {
        updateAround(cell, cause, Sides.EVERY);
    }

    /** Updates round the block on one side of a cell. */
    default void updateAround(int cell, Direction side, Part cause) {
        updateAround(view().step(cell, side), cause);
    }

    /** Updates round each of the six neighbours of a cell. */
    default void updateAroundNeighbours(int cell, Part cause) {
        for (int i = 0; i < 6; i++) {
            updateAround(cell, Direction.ALL.get(i), cause);
        }
    }

    /** Updates the block that a diode or observer outputs into, and then that block's other neighbours. */
    default void updateInFront(int cell, Part part) {
        int front = view().step(cell, part.front());
        update(front, part);
        updateAround(front, part, Sides.allBut(part.facing()));
    }

    /** Updates the comparators that can read a cell, directly or through a conductor. */
    default void updateComparators(int cell, Part cause) {
        BlockView view = view();
        for (Direction side : Direction.HORIZONTAL) {
            int beside = view.step(cell, side);
            int reader = view.at(beside).conducts() ? view.step(beside, side) : beside;
            if (view.at(reader).is(Kind.COMPARATOR)) {
                update(reader, cause);
            }
        }
    }

    /** See {@link Dust#reshapeOnSteps}. */
    default void reshapeOnSteps(int cell, Part part) {
        Dust.reshapeOnSteps(this, cell, part);
    }

    /** Sends the updates that {@code how} asks for, once {@code part} has replaced {@code old}. */
    default void announce(int cell, Part old, Part part, int how) {
        if ((how & NEIGHBOURS) != 0) {
            updateAround(cell, old);
            if (part.isReadable()) {
                updateComparators(cell, part);
            }
        }
        if ((how & SHAPES) != 0) {
            reshapeOnSteps(cell, old);
            reshapeAround(cell, part, Sides.EVERY);
            reshapeOnSteps(cell, part);
        }
    }
}
