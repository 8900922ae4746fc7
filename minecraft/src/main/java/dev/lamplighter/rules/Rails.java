package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Power along powered and activator rails, and the shape that a rail takes among others. */
public final class Rails {
    /** How many rails beyond the one with power are powered too. */
    private static final int REACH = 8;

    /** The curves, from the one that an unpowered junction likes best. A powered junction reads the list backwards. */
    private static final List<RailShape> CURVES =
            List.of(RailShape.SOUTH_EAST, RailShape.SOUTH_WEST, RailShape.NORTH_EAST, RailShape.NORTH_WEST);

    private Rails() {}

    /** Whether a powered or activator rail has power of its own, or a row of lit rails of its kind leads to some. */
    public static boolean isPowered(BlockView view, int cell, Part rail) {
        RailShape shape = RailShape.of(rail);
        return Power.isPowered(view, cell)
                || leadsToPower(view, cell, rail, shape.first(), REACH)
                || leadsToPower(view, cell, rail, shape.second(), REACH);
    }

    private static boolean leadsToPower(BlockView view, int cell, Part rail, Direction way, int reach) {
        if (reach == 0) {
            return false;
        }
        RailShape shape = RailShape.of(rail);
        int next = shape.end(view, cell, way);
        return passesPower(view, next, rail, way, reach)
                || (shape.rise() != way && passesPower(view, view.step(next, Direction.DOWN), rail, way, reach));
    }

    private static boolean passesPower(BlockView view, int cell, Part asker, Direction way, int reach) {
        Part rail = view.at(cell);
        return rail.isSameBlock(asker)
                && rail.isOn()
                && Sides.shareAxis(RailShape.of(rail).first(), way)
                && (Power.isPowered(view, cell) || leadsToPower(view, cell, rail, way, reach - 1));
    }

    /** The rail in a cell, or else just above or below it, or {@link BlockView#FAR}. */
    public static int near(BlockView view, int cell) {
        int above = view.step(cell, Direction.UP);
        int below = view.step(cell, Direction.DOWN);
        if (view.at(cell).kind().isRail()) {
            return cell;
        }
        return view.at(above).kind().isRail() ? above : view.at(below).kind().isRail() ? below : BlockView.FAR;
    }

    /** Whether there are rails on exactly three sides, so that power switches it. */
    public static boolean isJunction(BlockView view, int cell) {
        return Direction.HORIZONTAL.stream()
                        .filter(side -> near(view, view.step(cell, side)) != BlockView.FAR)
                        .count()
                == 3;
    }

    /** The sides on which a rail and its neighbour lead to each other. */
    public static Set<Direction> joins(BlockView view, int cell) {
        RailShape shape = RailShape.of(view.at(cell));
        Set<Direction> joins = EnumSet.noneOf(Direction.class);
        for (Direction end : List.of(shape.first(), shape.second())) {
            int other = near(view, shape.end(view, cell, end));
            if (other != BlockView.FAR) {
                RailShape its = RailShape.of(view.at(other));
                if (its.first() == end.opposite() || its.second() == end.opposite()) {
                    joins.add(end);
                }
            }
        }
        return joins;
    }

    /** Whether a rail is joined on a side already, or has an end to spare. */
    public static boolean canJoin(BlockView view, int cell, Direction side) {
        Set<Direction> joins = joins(view, cell);
        return joins.contains(side) || joins.size() < 2;
    }

    /** The shape that a rail takes when it is laid, or when power switches it. */
    public static RailShape laid(BlockView view, int cell, Part rail) {
        Set<Direction> willing = EnumSet.noneOf(Direction.class);
        for (Direction side : Sides.LEVEL) {
            int other = near(view, view.step(cell, side));
            if (other != BlockView.FAR && canJoin(view, other, side.opposite())) {
                willing.add(side);
            }
        }
        RailShape shape = RailShape.of(rail);
        if (willing.isEmpty()) {
            return shape;
        }
        if (runsNorthSouth(willing) != runsEastWest(willing)) {
            shape = runsEastWest(willing) ? RailShape.EAST_WEST : RailShape.NORTH_SOUTH;
        } else if (rail.is(Kind.RAIL)) {
            List<RailShape> curves = curvesWithin(willing);
            shape = curves.get(Power.isPowered(view, cell) ? curves.size() - 1 : 0);
        }
        return sloped(view, cell, shape);
    }

    /** The shape that a rail takes when one laid on a side joins it. */
    public static RailShape joined(BlockView view, int cell, Direction side) {
        Set<Direction> joins = joins(view, cell);
        joins.add(side);
        List<RailShape> curves = curvesWithin(joins);
        if (view.at(cell).is(Kind.RAIL) && curves.size() == 1) {
            return curves.get(0);
        }
        return sloped(view, cell, runsEastWest(joins) ? RailShape.EAST_WEST : RailShape.NORTH_SOUTH);
    }

    private static List<RailShape> curvesWithin(Set<Direction> sides) {
        return CURVES.stream()
                .filter(curve -> sides.contains(curve.first()) && sides.contains(curve.second()))
                .toList();
    }

    private static boolean runsNorthSouth(Set<Direction> sides) {
        return sides.contains(Direction.NORTH) || sides.contains(Direction.SOUTH);
    }

    private static boolean runsEastWest(Set<Direction> sides) {
        return sides.contains(Direction.WEST) || sides.contains(Direction.EAST);
    }

    /** A straight rail rises to a rail one block up; in a dip, to the south or the west. */
    private static RailShape sloped(BlockView view, int cell, RailShape flat) {
        List<RailShape> slopes = switch (flat) {
            case NORTH_SOUTH -> List.of(RailShape.ASCENDING_SOUTH, RailShape.ASCENDING_NORTH);
            case EAST_WEST -> List.of(RailShape.ASCENDING_WEST, RailShape.ASCENDING_EAST);
            default -> List.of();
        };
        for (RailShape slope : slopes) {
            int top = slope.end(view, cell, Objects.requireNonNull(slope.rise()));
            if (view.at(top).kind().isRail()) {
                return slope;
            }
        }
        return flat;
    }
}
