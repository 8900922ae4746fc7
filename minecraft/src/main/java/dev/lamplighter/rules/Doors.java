package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;

/** Doors, trapdoors and fence gates. */
public final class Doors {
    private Doors() {}

    public static Direction otherHalf(Part door) {
        return door.support() == Direction.DOWN ? Direction.UP : Direction.DOWN;
    }

    /** Iron ones open only by power. */
    public static boolean opensByHand(Part part) {
        return !part.state().name().startsWith("iron_");
    }

    /** Each half of a door copies the other, and breaks without it. */
    static Part reshaped(Part door, Direction side, Part neighbour) {
        if (side != otherHalf(door)) {
            return door;
        }
        boolean paired = neighbour.is(Kind.DOOR) && otherHalf(neighbour) != side;
        return paired ? neighbour.with("half", door.state().get("half")) : door.air();
    }

    /** Whether a block is a gate whose posts stand towards a side. */
    static boolean isGateAlong(Part part, Direction side) {
        return part.is(Kind.GATE) && Sides.shareAxis(part.facing().clockwise(), side);
    }

    static Part reshapedGate(BlockView view, int cell, Part gate, Direction side, Part neighbour) {
        if (!isGateAlong(gate, side)) {
            return gate;
        }
        return gate.with(
                "in_wall",
                neighbour.is(Kind.WALL) || view.at(cell, side.opposite()).is(Kind.WALL));
    }
}
