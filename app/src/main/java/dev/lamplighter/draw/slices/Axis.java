package dev.lamplighter.draw.slices;

import dev.lamplighter.world.Box;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/** The axis along which a build is sliced, and how a slice lies on the page. None is seen mirrored. */
public enum Axis {
    X(Direction.EAST, Direction.SOUTH, Direction.DOWN),
    Y(Direction.DOWN, Direction.EAST, Direction.SOUTH),
    Z(Direction.NORTH, Direction.EAST, Direction.DOWN);

    /** Into the page. */
    final Direction away;

    final Direction right;
    final Direction down;

    Axis(Direction away, Direction right, Direction down) {
        this.away = away;
        this.right = right;
        this.down = down;
    }

    /** The axis that gives the fewest slices; of equals, the view from above. */
    public static Axis thinnest(Box box) {
        return Stream.of(Y, Z, X)
                .min(Comparator.comparingInt(axis -> axis.layer(box.size())))
                .orElseThrow();
    }

    public int layer(Pos pos) {
        return coordinate(pos, away);
    }

    int column(Pos pos) {
        return coordinate(pos, right);
    }

    /** Rows count down the page from above, and up it from the side. */
    int row(Pos pos) {
        return coordinate(pos, down);
    }

    Pos pos(int layer, int column, int row) {
        return switch (this) {
            case X -> new Pos(layer, row, column);
            case Y -> new Pos(column, layer, row);
            case Z -> new Pos(column, row, layer);
        };
    }

    /** How far right a direction goes on the page: -1, 0 or 1. */
    int dx(Direction direction) {
        return along(direction, right);
    }

    int dy(Direction direction) {
        return along(direction, down);
    }

    boolean isInPlane(Direction direction) {
        return along(direction, away) == 0;
    }

    private static int along(Direction direction, Direction way) {
        return direction == way ? 1 : direction == way.opposite() ? -1 : 0;
    }

    private static int coordinate(Pos pos, Direction way) {
        return way.dx() != 0 ? pos.x() : way.dy() != 0 ? pos.y() : pos.z();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
