package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;

/** Redstone dust: its strength, which other dust it reads, and its shape. */
public final class Dust {
    /** No cell. */
    public static final int NONE = -1;

    // Data versions.
    private static final int JAVA_1_13 = 1519;
    private static final int FIRST_WITH_DOTS = 2531;

    private Dust() {}

    /** The power that dust in this cell should have, given what its neighbours have now. */
    public static int strength(BlockView view, int cell) {
        int best = Math.max(Power.withoutDust(view, cell), view.at(cell).drive());
        if (best == Power.FULL) {
            return best;
        }
        for (Direction side : Sides.LEVEL) {
            int other = reads(view, cell, side);
            if (other != NONE) {
                best = Math.max(best, view.at(other).output() - 1);
            }
            // Dust does not conduct, so the dust under a neighbouring dust counts too, though only floating dust has
            // any.
            int under = readsUnderDust(view, cell, side);
            if (under != NONE) {
                best = Math.max(best, view.at(under).output() - 1);
            }
        }
        return best;
    }

    /**
     * The dust that this cell reads on one side, level or a step away, or {@link #NONE}. Shape plays no part. It reads
     * upwards only along a conductor, so power climbs glass but does not come down it.
     */
    public static int reads(BlockView view, int cell, Direction side) {
        int beside = view.step(cell, side);
        Part part = view.at(beside);
        if (part.is(Kind.DUST)) {
            return beside;
        }
        if (!part.conducts()) {
            return dustOrNone(view, view.step(beside, Direction.DOWN));
        }
        return view.at(cell, Direction.UP).conducts() ? NONE : dustOrNone(view, view.step(beside, Direction.UP));
    }

    static int readsUnderDust(BlockView view, int cell, Direction side) {
        int beside = view.step(cell, side);
        return view.at(beside).is(Kind.DUST) ? dustOrNone(view, view.step(beside, Direction.DOWN)) : NONE;
    }

    /** Whether the dust in a cell powers the block on a level side. It goes by the shape it should have, not its own. */
    public static boolean pointsInto(BlockView view, int cell, Direction side) {
        return DustShape.hasArm(shape(view, cell, view.at(cell).dustShape()), side);
    }

    /** The shape that its neighbours give to dust that had another. Only a dot cares what it had: it stays a dot. */
    public static int shape(BlockView view, int cell, int before) {
        int joins = DustShape.DOT;
        for (Direction side : Sides.LEVEL) {
            joins = DustShape.withArm(joins, side, join(view, cell, side));
        }
        return joins == DustShape.DOT && before == DustShape.DOT ? joins : DustShape.drawnOut(joins);
    }

    /** The arm that something on one side calls for: {@link DustShape#NONE}, {@code SIDE} or {@code UP}. */
    public static int join(BlockView view, int cell, Direction side) {
        int beside = view.step(cell, side);
        Part part = view.at(beside);
        if ((part.is(Kind.TRAPDOOR) || liesOn(part))
                && view.at(beside, Direction.UP).is(Kind.DUST)
                && !view.at(cell, Direction.UP).conducts()) {
            return part.faces().isWhole(Sides.opposite(side)) ? DustShape.UP : DustShape.SIDE;
        }
        boolean joined = attracts(part, side)
                || (!part.conducts() && view.at(beside, Direction.DOWN).is(Kind.DUST));
        return joined ? DustShape.SIDE : DustShape.NONE;
    }

    /** Whether dust turns towards a block that is on the given side of it. */
    public static boolean attracts(Part part, Direction side) {
        if (part.is(Kind.REPEATER)) {
            return Sides.shareAxis(part.facing(), side);
        }
        return part.is(Kind.OBSERVER) ? part.facing() == side : part.isSource();
    }

    /** Before Java 1.16 lone dust was saved with no arms and powered all four sides. The game loads it as a cross. */
    static Part upToDate(Part part, int dataVersion) {
        boolean old = dataVersion >= JAVA_1_13 && dataVersion < FIRST_WITH_DOTS;
        return old && part.is(Kind.DUST) && part.dustShape() == DustShape.DOT
                ? part.withDustShape(DustShape.CROSS)
                : part;
    }

    static boolean liesOn(Part floor) {
        return floor.faces().isWhole(Direction.UP) || floor.is(Kind.HOPPER);
    }

    /** After a change on one side. While that side stays joined or unjoined, the other arms are left as they are. */
    static Part reshaped(BlockView view, int cell, Part dust, Direction side) {
        int shape = dust.dustShape();
        if (!side.isHorizontal()) {
            return side == Direction.UP ? dust.withDustShape(shape(view, cell, shape)) : dust;
        }
        int arm = join(view, cell, side);
        if ((arm != DustShape.NONE) == DustShape.hasArm(shape, side) && !DustShape.hasAllArms(shape)) {
            return dust.withDustShape(DustShape.withArm(shape, side, arm));
        }
        return dust.withDustShape(shape(view, cell, DustShape.CROSS));
    }

    private static int dustOrNone(BlockView view, int cell) {
        return view.at(cell).is(Kind.DUST) ? cell : NONE;
    }
}
