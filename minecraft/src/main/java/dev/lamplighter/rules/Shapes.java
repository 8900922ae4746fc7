package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;
import java.util.List;

/** How a block's own state follows its neighbours, power aside: the game's shape updates. Air means that it breaks. */
public final class Shapes {
    /** The order in which the game sends shape updates. */
    public static final List<Direction> ORDER =
            List.of(Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH, Direction.DOWN, Direction.UP);

    private Shapes() {}

    /** What a part becomes on being put in a cell among the blocks round it. */
    public static Part fitted(BlockView view, int cell, Part part) {
        Part result = part;
        for (Direction side : ORDER) {
            result = reshaped(view, cell, result, side, view.at(cell, side));
        }
        return result;
    }

    /**
     * What a part in a cell becomes on hearing of a change on one side.
     *
     * @param neighbour what the block on that side changed to; it may have changed again since
     */
    public static Part reshaped(BlockView view, int cell, Part part, Direction side, Part neighbour) {
        if (side == part.support() && losesSupport(view, cell, part, side, neighbour)) {
            return part.air();
        }
        return switch (part.kind()) {
            case DUST -> Dust.reshaped(view, cell, part, side);
            case REPEATER ->
                Sides.shareAxis(side, part.facing()) ? part : part.withLocked(Diodes.side(view, cell, part) > 0);
            case NOTE_BLOCK -> side.isHorizontal() ? part : part.with("instrument", instrument(view, cell));
            case DOOR -> Doors.reshaped(part, side, neighbour);
            case GATE -> Doors.reshapedGate(view, cell, part, side, neighbour);
            case CHEST -> Chests.reshaped(part, side, neighbour);
            case WALL -> Barriers.reshapedWall(view, cell, part, side, neighbour);
            case PANE, FENCE -> Barriers.reshapedPaneOrFence(part, side, neighbour);
            case STAIRS -> side.isHorizontal() ? Stairs.reshaped(view, cell, part) : part;
            default -> part;
        };
    }

    /** Rails wait for a neighbour update. Dust and diodes trust the news; the rest look for themselves. */
    private static boolean losesSupport(BlockView view, int cell, Part part, Direction side, Part neighbour) {
        boolean trusting = part.is(Kind.DUST) || part.kind().isDiode();
        return !part.kind().isRail() && !Support.isHeldBy(part, trusting ? neighbour : view.at(cell, side));
    }

    /** A head standing on a note block decides its instrument; otherwise the block under it does. */
    private static String instrument(BlockView view, int cell) {
        Part above = view.at(cell, Direction.UP);
        Part below = view.at(cell, Direction.DOWN);
        if (above.is(Kind.HEAD) && above.state().has("rotation")) {
            return above.type().instrument();
        }
        return below.is(Kind.HEAD) ? "harp" : below.type().instrument();
    }
}
