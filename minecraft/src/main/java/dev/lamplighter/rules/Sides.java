package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;

/** Sets of directions as bits, and the directions as arrays, for loops that must not allocate. */
final class Sides {
    static final int NONE = 0;
    static final int EVERY = 0b111111;

    static final Direction[] ALL = Direction.values();
    static final Direction[] LEVEL = Direction.HORIZONTAL.toArray(Direction[]::new);

    private Sides() {}

    static int only(Direction side) {
        return 1 << side.ordinal();
    }

    static int allBut(Direction side) {
        return EVERY & ~only(side);
    }

    static boolean has(int sides, Direction side) {
        return (sides >> side.ordinal() & 1) != 0;
    }

    /** Opposite directions are neighbours in the game's order. */
    static Direction opposite(Direction side) {
        return ALL[side.ordinal() ^ 1];
    }

    static boolean shareAxis(Direction a, Direction b) {
        return a.ordinal() >> 1 == b.ordinal() >> 1;
    }
}
