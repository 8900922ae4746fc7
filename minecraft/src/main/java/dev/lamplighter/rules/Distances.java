package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.BlockType.Tag;

/** Leaves and scaffolding, which count their steps from a log or from the ground and pass a change on, a tick a block. */
public final class Distances {
    /** As far as either counts. */
    public static final int TOO_FAR = 7;

    private Distances() {}

    /** The {@code distance} that leaves get from one neighbour. */
    public static int ofLeavesBeside(Part neighbour) {
        if (neighbour.type().is(Tag.LOG)) {
            return 1;
        }
        return neighbour.is(Kind.LEAVES) ? Math.min(TOO_FAR, of(neighbour) + 1) : TOO_FAR;
    }

    /** The leaves in a cell with the distance that they should have. */
    public static Part leaves(BlockView view, int cell) {
        int distance = TOO_FAR;
        for (Direction side : Sides.ALL) {
            distance = Math.min(distance, ofLeavesBeside(view.at(cell, side)));
        }
        return view.at(cell).with("distance", distance);
    }

    /** The scaffolding in a cell with the distance that it should have. */
    public static Part scaffolding(BlockView view, int cell) {
        Part below = view.at(cell, Direction.DOWN);
        boolean stacked = below.is(Kind.SCAFFOLDING);
        int distance = stacked ? of(below) : below.faces().isWhole(Direction.UP) ? 0 : TOO_FAR;
        for (Direction side : Sides.LEVEL) {
            Part beside = view.at(cell, side);
            distance = beside.is(Kind.SCAFFOLDING) ? Math.min(distance, of(beside) + 1) : distance;
        }
        return view.at(cell).with("distance", distance).with("bottom", distance > 0 && !stacked);
    }

    public static int of(Part part) {
        return part.state().getInt("distance");
    }
}
