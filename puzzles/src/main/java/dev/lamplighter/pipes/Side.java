package dev.lamplighter.pipes;

/** A side of a cell, or the direction towards it, clockwise from the top. */
public enum Side {
    /** Towards row 1. */
    UP(-1, 0),
    /** Away from column 1. */
    RIGHT(0, 1),
    /** Away from row 1. */
    DOWN(1, 0),
    /** Towards column 1. */
    LEFT(0, -1);

    static final Side[] ALL = values();

    final int rowStep;
    final int columnStep;
    /** This side in a set of sides. */
    final int bit = 1 << ordinal();

    Side(int rowStep, int columnStep) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** Returns the side across the cell. */
    public Side opposite() {
        return turned(2);
    }

    Side turned(int quartersClockwise) {
        return ALL[(ordinal() + quartersClockwise) & 3];
    }
}
