package dev.lamplighter.rules;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.BlockType.Tag;

/** Walls, panes and fences, which grow arms towards their neighbours. Observers see that, so it carries signals. */
final class Barriers {
    private Barriers() {}

    static Part reshapedPaneOrFence(Part part, Direction side, Part neighbour) {
        return side.isHorizontal() ? part.with(side.toString(), joins(part, side, neighbour)) : part;
    }

    /** A wall's arms are tall, and its post is up, according to what stands on it. So a change runs down a whole tower. */
    static Part reshapedWall(BlockView view, int cell, Part wall, Direction side, Part neighbour) {
        if (side == Direction.DOWN) {
            return wall;
        }
        Part above = side == Direction.UP ? neighbour : view.at(cell, Direction.UP);
        Part result = wall;
        for (Direction arm : Sides.LEVEL) {
            boolean joined = arm == side ? joins(wall, side, neighbour) : hasArm(wall, arm);
            result = result.with(arm.toString(), !joined ? "none" : coversArm(above, arm) ? "tall" : "low");
        }
        return result.with("up", needsPost(result, above));
    }

    private static boolean joins(Part part, Direction side, Part neighbour) {
        if (neighbour.faces().isWhole(side.opposite()) && !neighbour.type().is(Tag.NEVER_JOINED)) {
            return true;
        }
        if (Doors.isGateAlong(neighbour, side)) {
            return !part.is(Kind.PANE);
        }
        if (part.is(Kind.FENCE)) {
            return neighbour.is(Kind.FENCE)
                    && neighbour.type().is(Tag.WOODEN) == part.type().is(Tag.WOODEN);
        }
        return neighbour.is(Kind.WALL) || neighbour.is(Kind.PANE);
    }

    private static boolean hasArm(Part part, Direction side) {
        String arm = part.state().get(side.toString());
        return !arm.equals("none") && !arm.equals("false");
    }

    private static boolean coversArm(Part above, Direction arm) {
        return switch (above.kind()) {
            case WALL, PANE, FENCE -> hasArm(above, arm);
            case GATE -> Doors.isGateAlong(above, arm) && !above.state().isTrue("open");
            default -> above.faces().isWhole(Direction.DOWN);
        };
    }

    private static boolean needsPost(Part wall, Part above) {
        boolean northSouth = hasArm(wall, Direction.NORTH);
        boolean eastWest = hasArm(wall, Direction.EAST);
        boolean lopsided = northSouth != hasArm(wall, Direction.SOUTH) || eastWest != hasArm(wall, Direction.WEST);
        if (lopsided
                || !(northSouth || eastWest)
                || (above.is(Kind.WALL) && above.state().isTrue("up"))) {
            return true;
        }
        if (isTallAlong(wall, Direction.NORTH) || isTallAlong(wall, Direction.EAST)) {
            return false;
        }
        return above.faces().hasBottomCentre() || standsOnPost(above);
    }

    private static boolean isTallAlong(Part wall, Direction side) {
        BlockState state = wall.state();
        return state.get(side.toString()).equals("tall")
                && state.get(side.opposite().toString()).equals("tall");
    }

    /** These have nothing to collide with, and raise the post all the same. */
    private static boolean standsOnPost(Part part) {
        String name = part.state().name();
        return part.is(Kind.PLATE)
                || part.is(Kind.TRIPWIRE)
                || name.endsWith("_banner")
                || (part.type().is(Tag.SIGN) && !name.endsWith("_hanging_sign"))
                || (name.endsWith("torch") && part.support() == Direction.DOWN);
    }
}
