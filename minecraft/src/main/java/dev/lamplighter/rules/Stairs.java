package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;

/** The corners of stairs, which decide which of their sides are whole, and which an observer sees change. */
final class Stairs {
    private Stairs() {}

    static Part reshaped(BlockView view, int cell, Part stairs) {
        Direction facing = stairs.facing();
        Part high = view.at(cell, facing);
        if (isAcross(stairs, high) && !isInRow(stairs, view.at(cell, high.front()))) {
            return stairs.with("shape", high.facing() == facing.counterClockwise() ? "outer_left" : "outer_right");
        }
        Part low = view.at(cell, stairs.front());
        if (isAcross(stairs, low) && !isInRow(stairs, view.at(cell, low.facing()))) {
            return stairs.with("shape", low.facing() == facing.counterClockwise() ? "inner_left" : "inner_right");
        }
        return stairs.with("shape", "straight");
    }

    private static boolean isAcross(Part stairs, Part other) {
        return isSameHalf(stairs, other) && !Sides.shareAxis(stairs.facing(), other.facing());
    }

    private static boolean isInRow(Part stairs, Part other) {
        return isSameHalf(stairs, other) && stairs.facing() == other.facing();
    }

    private static boolean isSameHalf(Part stairs, Part other) {
        return other.is(Kind.STAIRS)
                && other.state().get("half").equals(stairs.state().get("half"));
    }
}
