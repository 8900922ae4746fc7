package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.HashOrder;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Shapes;
import dev.lamplighter.world.Direction;
import java.util.Arrays;

/**
 * Delivers updates depth first, from a stack of its own so that no chain is too long.
 *
 * <p>The game has two manners, and builds rely on both. An update sent by a click, a tick or a piston is delivered, with
 * all that it causes, before the call returns. One sent by a block that is itself being updated waits until that block
 * has finished, and then goes ahead of all that were already waiting.
 */
final class Updates {
    /** The game's own limit, {@code max-chained-neighbor-updates}, past which it drops the rest. */
    private static final int CHAIN_LIMIT = 1_000_000;

    private static final Direction[] NEIGHBOUR_ORDER = HashOrder.NEIGHBOURS.toArray(Direction[]::new);
    private static final Direction[] SHAPE_ORDER = Shapes.ORDER.toArray(Direction[]::new);

    // An entry is a long: the cell, the id of the part that caused it, and what is still to be sent. That is a bit for
    // each side in its order, or a bit for the cell itself; one more bit marks shape updates.
    private static final int CAUSE_SHIFT = 32;
    private static final int SIDES_SHIFT = 48;
    private static final int EVERY_SIDE = 0b111111;
    private static final int ITSELF = 1 << 6;
    private static final long SHAPE = 1L << 55;

    private static final int[] NEIGHBOUR_BIT = bitsOf(NEIGHBOUR_ORDER);
    private static final int[] SHAPE_BIT = bitsOf(SHAPE_ORDER);

    private final World world;
    private final Grid grid;
    private long[] stack = new long[64];
    private int size;

    /** How many the running chain has been sent; 0 when none is running. */
    private int chained;

    Updates(World world, Grid grid) {
        this.world = world;
        this.grid = grid;
    }

    /** Tells one block to look at its power. */
    void at(int cell, Part cause) {
        send(entry(cell, cause, ITSELF));
    }

    /** Tells the six blocks round a cell to look at their power. */
    void around(int cell, Part cause) {
        send(entry(cell, cause, EVERY_SIDE));
    }

    void aroundExcept(int cell, Part cause, Direction skipped) {
        send(entry(cell, cause, EVERY_SIDE & ~NEIGHBOUR_BIT[skipped.ordinal()]));
    }

    /** Updates round each of the six neighbours of a cell. */
    void aroundNeighbours(int cell, Part cause) {
        for (int i = 0; i < 6; i++) {
            around(grid.step(cell, Direction.ALL.get(i)), cause);
        }
    }

    /** Updates the block that a diode or observer outputs into, and then that block's other neighbours. */
    void inFront(int cell, Part part) {
        int front = grid.step(cell, part.front());
        at(front, part);
        aroundExcept(front, part, part.facing());
    }

    /** Updates the comparators that can read a cell, directly or through a conductor. */
    void comparatorsOf(int cell, Part cause) {
        for (Direction side : Direction.HORIZONTAL) {
            int beside = grid.step(cell, side);
            int reader = grid.at(beside).conducts() ? grid.step(beside, side) : beside;
            if (grid.at(reader).is(Kind.COMPARATOR)) {
                at(reader, cause);
            }
        }
    }

    /** Tells the six blocks round a cell what it has become. */
    void shapesAround(int cell, Part now) {
        send(entry(cell, now, EVERY_SIDE) | SHAPE);
    }

    /** Tells the block on one side of a cell what is in that cell. */
    void shapeBeside(int cell, Direction side) {
        send(entry(cell, grid.at(cell), SHAPE_BIT[side.ordinal()]) | SHAPE);
    }

    private void send(long entry) {
        if (size == stack.length) {
            stack = Arrays.copyOf(stack, 2 * size);
        }
        stack[size++] = entry;
        if (chained++ == 0) {
            deliverAll();
        } else if (chained > CHAIN_LIMIT) {
            throw world.undecided("endless.updates", (int) entry, causeOf(entry));
        }
    }

    private void deliverAll() {
        try {
            while (size > 0) {
                deliver(size - 1);
            }
        } finally {
            size = 0;
            chained = 0;
        }
    }

    /** Goes on with the top entry until it is done, or a block has sent updates of its own. */
    private void deliver(int top) {
        long entry = stack[top];
        int cell = (int) entry;
        Part cause = causeOf(entry);
        int sides = (int) (entry >> SIDES_SHIFT) & (ITSELF | EVERY_SIDE);
        while (sides != 0 && size == top + 1) {
            int index = Integer.numberOfTrailingZeros(sides);
            sides &= sides - 1;
            if ((entry & SHAPE) != 0) {
                world.reshape(grid.step(cell, SHAPE_ORDER[index]), SHAPE_ORDER[index], cause);
            } else {
                world.update(index < 6 ? grid.step(cell, NEIGHBOUR_ORDER[index]) : cell, cause);
            }
        }
        if (sides == 0) {
            // Reversing from here puts this entry on top, to be dropped.
            reverseFrom(top);
            size--;
        } else {
            stack[top] = entry(cell, cause, sides) | (entry & SHAPE);
            reverseFrom(top + 1);
        }
    }

    /** The first to be sent must be the first delivered. */
    private void reverseFrom(int start) {
        for (int low = start, high = size - 1; low < high; low++, high--) {
            long swapped = stack[low];
            stack[low] = stack[high];
            stack[high] = swapped;
        }
    }

    private Part causeOf(long entry) {
        return grid.parts().get((char) (entry >> CAUSE_SHIFT));
    }

    private static long entry(int cell, Part cause, int sides) {
        return (long) sides << SIDES_SHIFT | (long) cause.id() << CAUSE_SHIFT | cell;
    }

    private static int[] bitsOf(Direction[] order) {
        int[] bits = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            bits[order[i].ordinal()] = 1 << i;
        }
        return bits;
    }
}
