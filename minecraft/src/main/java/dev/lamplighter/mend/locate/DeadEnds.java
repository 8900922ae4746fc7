package dev.lamplighter.mend.locate;

import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Feed;
import dev.lamplighter.rules.Feeds;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Components and dust that take their signal from nowhere, or give it to nothing. */
public final class DeadEnds {
    private static final Set<Kind> CARRIERS = EnumSet.of(Kind.DUST, Kind.TORCH, Kind.REPEATER, Kind.COMPARATOR);

    private DeadEnds() {}

    /** Those in a grid, but for the positions that tests read or work. */
    public static List<Pos> in(Grid grid, Set<Pos> terminals) {
        BitSet unfed = new BitSet();
        BitSet feedsComponent = new BitSet();
        byte[] dustFed = new byte[grid.cellLimit()];
        grid.forEach(cell -> {
            Part part = grid.at(cell);
            if (!Consumers.takesPower(part.kind())) {
                return;
            }
            List<Feed> feeds = new ArrayList<>(Feeds.of(grid, cell));
            unfed.set(cell, feeds.isEmpty());
            if (part.kind().isDiode()) {
                feeds.addAll(Feeds.atSides(grid, cell));
            }
            for (Feed feed : feeds) {
                if (feed.route() != Feed.Route.DUST) {
                    feedsComponent.set(feed.source());
                } else {
                    dustFed[feed.source()]++;
                }
            }
        });
        List<Pos> ends = new ArrayList<>();
        grid.forEach(cell -> {
            Part part = grid.at(cell);
            boolean idle = CARRIERS.contains(part.kind()) && !feedsComponent.get(cell);
            boolean loose = part.is(Kind.DUST) ? isLoose(grid, cell, dustFed[cell], idle) : idle;
            if ((loose && !terminals.contains(grid.pos(cell))) || unfed.get(cell)) {
                ends.add(grid.pos(cell));
            }
        });
        return ends;
    }

    /** The last dust of a line needs a source or a reader, and lone dust both. */
    private static boolean isLoose(Grid grid, int dust, int dustFed, boolean idle) {
        return idle
                && dustFed <= 1
                && (dustFed == 0 || Feeds.of(grid, dust).stream().allMatch(feed -> feed.route() == Feed.Route.DUST));
    }
}
