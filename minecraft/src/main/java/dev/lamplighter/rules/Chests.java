package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Double chests. The right half holds the first 27 slots. */
public final class Chests {
    private Chests() {}

    /** The half with the first slots; for any other block, the cell itself. */
    public static int first(BlockView view, int cell) {
        return isHalf(view.at(cell), "left") ? partner(view, cell) : cell;
    }

    /** The half with the last slots; for any other block, the cell itself. */
    public static int second(BlockView view, int cell) {
        return isHalf(view.at(cell), "right") ? partner(view, cell) : cell;
    }

    /** A single chest joins a half that turns to it, and a half becomes single when it loses its partner. */
    static Part reshaped(Part chest, Direction side, Part neighbour) {
        if (!neighbour.isSameBlock(chest) || !side.isHorizontal()) {
            return sideOfPartner(chest) == side ? chest.with("type", "single") : chest;
        }
        if (isHalf(chest, "single")
                && neighbour.facing() == chest.facing()
                && sideOfPartner(neighbour) == side.opposite()) {
            return chest.with("type", isHalf(neighbour, "left") ? "right" : "left");
        }
        return chest;
    }

    private static int partner(BlockView view, int cell) {
        Part chest = view.at(cell);
        Direction side = Objects.requireNonNull(sideOfPartner(chest));
        Part other = view.at(cell, side);
        boolean paired =
                other.isSameBlock(chest) && other.facing() == chest.facing() && sideOfPartner(other) == side.opposite();
        return paired ? view.step(cell, side) : cell;
    }

    private static @Nullable Direction sideOfPartner(Part chest) {
        if (isHalf(chest, "single")) {
            return null;
        }
        return isHalf(chest, "left")
                ? chest.facing().clockwise()
                : chest.facing().counterClockwise();
    }

    private static boolean isHalf(Part part, String type) {
        return part.is(Kind.CHEST) && part.state().get("type").equals(type);
    }
}
