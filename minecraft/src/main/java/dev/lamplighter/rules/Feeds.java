package dev.lamplighter.rules;

import dev.lamplighter.rules.Feed.Route;
import dev.lamplighter.world.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The routes by which signals can come to a block: the wiring, apart from what is on. A test's drive is no feed (see
 * {@link Part#drive}), and neither is power passed along rails (see {@link Rails#isPowered}).
 */
public final class Feeds {
    private final BlockView view;
    private final List<Feed> found = new ArrayList<>();

    private Feeds(BlockView view) {
        this.view = view;
    }

    /**
     * What feeds the block in a cell: a torch by its support, a diode at its back, and so on. For a block that power
     * does nothing to, what would feed a lamp there.
     */
    public static List<Feed> of(BlockView view, int cell) {
        Feeds feeds = new Feeds(view);
        Part part = view.at(cell);
        int above = view.step(cell, Direction.UP);
        switch (part.kind()) {
            case DUST -> feeds.addForDust(cell);
            case TORCH -> feeds.add(cell, Sides.only(Objects.requireNonNull(part.support())), true);
            case REPEATER, COMPARATOR -> feeds.addBack(cell, part);
            case PISTON -> {
                feeds.add(cell, Sides.allBut(part.facing()), true);
                feeds.add(above, Sides.allBut(Direction.DOWN), true);
            }
            case DROPPER, DISPENSER, DOOR -> {
                feeds.add(cell, Sides.EVERY, true);
                feeds.add(part.is(Kind.DOOR) ? view.step(cell, Doors.otherHalf(part)) : above, Sides.EVERY, true);
            }
            default -> feeds.add(cell, Sides.EVERY, true);
        }
        return feeds.found;
    }

    /** What feeds the block in a cell, and for a diode also what is at its sides. */
    public static List<Feed> withSides(BlockView view, int cell) {
        List<Feed> feeds = of(view, cell);
        if (view.at(cell).kind().isDiode()) {
            feeds.addAll(atSides(view, cell));
        }
        return feeds;
    }

    /** What locks a repeater, or is at the sides of a comparator. */
    public static List<Feed> atSides(BlockView view, int diode) {
        Feeds feeds = new Feeds(view);
        Direction right = view.at(diode).facing().clockwise();
        for (Direction side : List.of(right, right.opposite())) {
            if (Diodes.takesAtSide(view, diode, side)) {
                feeds.addSource(view.step(diode, side), Feed.NOTHING, diode);
            }
        }
        return feeds.found;
    }

    /** The sources that power a conductor in a cell, dust included. */
    public static List<Feed> ofConductor(BlockView view, int conductor) {
        Feeds feeds = new Feeds(view);
        feeds.addStrong(conductor, Feed.NOTHING, conductor, true);
        return feeds.found;
    }

    /** The strength that a block's feeds give together. */
    public static int strength(List<Feed> feeds) {
        int signal = 0;
        int reading = Readings.NONE;
        for (Feed feed : feeds) {
            if (feed.route().isReading()) {
                reading = Math.max(reading, feed.strength());
            } else {
                signal = Math.max(signal, feed.strength());
            }
        }
        return reading == Readings.NONE || signal >= Power.FULL ? signal : reading;
    }

    private void addForDust(int cell) {
        add(cell, Sides.EVERY, false);
        for (Direction side : Sides.LEVEL) {
            addDust(Dust.reads(view, cell, side), cell);
            addDust(Dust.readsUnderDust(view, cell, side), cell);
        }
    }

    private void addDust(int source, int into) {
        if (source != Dust.NONE) {
            found.add(new Feed(
                    source,
                    Route.DUST,
                    Feed.NOTHING,
                    into,
                    Math.max(0, view.at(source).output() - 1)));
        }
    }

    private void addBack(int cell, Part diode) {
        int behind = view.step(cell, diode.facing());
        Part part = view.at(behind);
        if (part.is(Kind.DUST)) {
            addSource(behind, Feed.NOTHING, cell);
        } else if (diode.is(Kind.COMPARATOR) && part.isReadable()) {
            addReading(behind, Route.READING, Feed.NOTHING, cell, Readings.of(view, behind));
        } else {
            add(cell, Sides.only(diode.facing()), true);
            if (diode.is(Kind.COMPARATOR) && part.conducts()) {
                int beyond = view.step(behind, diode.facing());
                addReading(beyond, Route.READING, behind, cell, Readings.of(view, beyond));
                addReading(beyond, Route.FRAME, behind, cell, view.frame(beyond, diode.facing()));
            }
        }
    }

    private void addReading(int source, Route route, int via, int into, int reading) {
        if (reading != Readings.NONE) {
            found.add(new Feed(source, route, via, into, reading));
        }
    }

    private void add(int cell, int sides, boolean withDust) {
        for (Direction side : Sides.ALL) {
            if (Sides.has(sides, side)) {
                int neighbour = view.step(cell, side);
                if (counts(neighbour, withDust) && Power.reaches(view, neighbour, Sides.opposite(side))) {
                    addSource(neighbour, Feed.NOTHING, cell);
                }
                if (view.at(neighbour).conducts()) {
                    addStrong(neighbour, neighbour, cell, withDust);
                }
            }
        }
    }

    private void addStrong(int conductor, int via, int into, boolean withDust) {
        for (Direction side : Sides.ALL) {
            int source = view.step(conductor, side);
            if (counts(source, withDust) && Power.reachesThrough(view, source, Sides.opposite(side))) {
                addSource(source, via, into);
            }
        }
    }

    private boolean counts(int source, boolean withDust) {
        return withDust || !view.at(source).is(Kind.DUST);
    }

    private void addSource(int source, int via, int into) {
        Route route = via == Feed.NOTHING ? Route.DIRECT : Route.THROUGH_BLOCK;
        found.add(new Feed(source, route, via, into, view.at(source).output()));
    }
}
