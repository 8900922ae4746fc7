package dev.lamplighter.world;

/**
 * A cuboid of block positions.
 *
 * @param min the lowest corner
 * @param size how many blocks it spans on each axis
 */
public record Box(Pos min, Pos size) {
    /** The box that holds no position. */
    public static final Box EMPTY = new Box(Pos.ZERO, Pos.ZERO);

    /** Refuses a negative size. */
    public Box {
        if (size.x() < 0 || size.y() < 0 || size.z() < 0) {
            throw new IllegalArgumentException("a box cannot have the size " + size);
        }
    }

    /**
     * {@return the smallest box that holds two positions}
     *
     * @param a any corner
     * @param b the corner opposite
     */
    public static Box between(Pos a, Pos b) {
        Pos min = lowest(a, b);
        return new Box(min, highest(a, b).minus(min).plus(new Pos(1, 1, 1)));
    }

    /** {@return the highest corner, which is inside the box} */
    public Pos max() {
        return new Pos(min.x() + size.x() - 1, min.y() + size.y() - 1, min.z() + size.z() - 1);
    }

    /** {@return how many positions it holds, or {@link Long#MAX_VALUE} if more than that} */
    public long volume() {
        long floor = (long) size.x() * size.z();
        return size.y() > 0 && floor > Long.MAX_VALUE / size.y() ? Long.MAX_VALUE : floor * size.y();
    }

    /**
     * {@return whether a position is inside}
     *
     * @param pos the position
     */
    public boolean contains(Pos pos) {
        return spans(pos.x() - min.x(), size.x())
                && spans(pos.y() - min.y(), size.y())
                && spans(pos.z() - min.z(), size.z());
    }

    /**
     * {@return the smallest box that holds this one and another}
     *
     * @param other the other box
     */
    public Box union(Box other) {
        if (volume() == 0 || other.volume() == 0) {
            return other.volume() == 0 ? this : other;
        }
        return between(lowest(min, other.min), highest(max(), other.max()));
    }

    /**
     * {@return whether this box and another share a position}
     *
     * @param other the other box
     */
    public boolean intersects(Box other) {
        Pos lowestShared = highest(min, other.min);
        return contains(lowestShared) && other.contains(lowestShared);
    }

    private static boolean spans(int offset, int length) {
        return offset >= 0 && offset < length;
    }

    private static Pos lowest(Pos a, Pos b) {
        return new Pos(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z()));
    }

    private static Pos highest(Pos a, Pos b) {
        return new Pos(Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z()));
    }
}
