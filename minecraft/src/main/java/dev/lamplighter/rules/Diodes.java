package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;

/** Repeaters and comparators: what they get at the back and the sides, and what they should give. */
public final class Diodes {
    private Diodes() {}

    /** The strength at the back, with a comparator's reading in place of the signal where it has one. */
    public static int back(BlockView view, int cell) {
        Part diode = view.at(cell);
        int behind = view.step(cell, diode.facing());
        Part part = view.at(behind);
        // A diode reads dust whatever way that dust points.
        int signal = part.is(Kind.DUST) ? part.output() : Power.from(view, cell, diode.facing());
        if (diode.is(Kind.COMPARATOR)) {
            if (part.isReadable()) {
                signal = Readings.of(view, behind);
            } else if (signal < Power.FULL && part.conducts()) {
                int reading = Readings.beyond(view, view.step(behind, diode.facing()), diode.facing());
                signal = reading == Readings.NONE ? signal : reading;
            }
        }
        return Math.max(signal, diode.drive());
    }

    /** The stronger of the two side inputs. */
    public static int side(BlockView view, int cell) {
        return side(view, cell, view.at(cell));
    }

    static int side(BlockView view, int cell, Part diode) {
        Direction right = diode.facing().clockwise();
        return Math.max(sideInput(view, cell, diode, right), sideInput(view, cell, diode, Sides.opposite(right)));
    }

    /** Whether the block on one side of a diode is a side input of it, on or off. */
    public static boolean takesAtSide(BlockView view, int cell, Direction side) {
        return takesAtSide(view.at(cell), side, view.at(cell, side));
    }

    private static boolean takesAtSide(Part diode, Direction side, Part part) {
        boolean pointsIn = part.canPowerStrongly(Sides.opposite(side));
        if (diode.is(Kind.REPEATER)) {
            return part.kind().isDiode() && pointsIn;
        }
        return pointsIn || part.is(Kind.REDSTONE_BLOCK);
    }

    /** Whether a repeater is held by a side input, whatever its {@code locked} says. */
    public static boolean isLocked(BlockView view, int cell) {
        return view.at(cell).is(Kind.REPEATER) && side(view, cell) > 0;
    }

    /** The output that a comparator's inputs call for. */
    public static int comparatorOutput(BlockView view, int cell) {
        return compare(view.at(cell).subtracts(), back(view, cell), side(view, cell));
    }

    public static int compare(boolean subtracts, int back, int side) {
        if (side > back) {
            return 0;
        }
        return subtracts ? back - side : back;
    }

    /** Whether its inputs call for {@code powered}, leaving a lock aside. */
    public static boolean shouldBeOn(BlockView view, int cell) {
        return (view.at(cell).is(Kind.COMPARATOR) ? comparatorOutput(view, cell) : back(view, cell)) > 0;
    }

    /** Whether it feeds the back or side of another diode, which makes its ticks run earlier. */
    public static boolean feedsDiode(BlockView view, int cell) {
        Direction front = view.at(cell).front();
        Part ahead = view.at(cell, front);
        return ahead.kind().isDiode() && ahead.facing() != front;
    }

    /** The priority of the tick that an update makes it schedule. The lowest runs first. */
    public static int priority(BlockView view, int cell) {
        Part diode = view.at(cell);
        return priority(diode.is(Kind.COMPARATOR), feedsDiode(view, cell), diode.isOn());
    }

    public static int priority(boolean comparator, boolean feedsDiode, boolean on) {
        if (comparator) {
            return feedsDiode ? -1 : 0;
        }
        return feedsDiode ? -3 : on ? Timings.TURN_OFF_PRIORITY : -1;
    }

    private static int sideInput(BlockView view, int cell, Part diode, Direction side) {
        Part part = view.at(cell, side);
        return part.output() > 0 && takesAtSide(diode, side, part) ? part.output() : 0;
    }
}
