package dev.lamplighter.mend.locate;

import dev.lamplighter.mend.move.Move;
import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Feed;
import dev.lamplighter.rules.Feeds;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Nearby;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Components and dust that take their signal from nowhere, or give it to nothing. */
public final class DeadEnds {
    private static final Set<Kind> CARRIERS = EnumSet.of(Kind.DUST, Kind.TORCH, Kind.REPEATER, Kind.COMPARATOR);

    private DeadEnds() {}

    /** Those in a grid, but for the positions that tests read or work. */
    public static List<Pos> in(Grid grid, Set<Pos> terminals) {
        BitSet all = new BitSet();
        grid.forEach(all::set);
        return among(all, all, grid, terminals);
    }

    /** How many there are among the cells that a move's own can feed or be fed from. */
    static int near(Move move, Grid grid, Set<Pos> terminals) {
        BitSet edited = new BitSet();
        move.places().forEach(pos -> edited.set(grid.cell(pos)));
        BitSet near = grown(edited, grid);
        return among(near, grown(near, grid), grid, terminals).size();
    }

    private static BitSet grown(BitSet cells, Grid grid) {
        BitSet grown = new BitSet();
        cells.stream().flatMap(cell -> Arrays.stream(Nearby.cells(grid, cell))).forEach(grown::set);
        return grown;
    }

    /** The readers must include all that the cells feed. */
    private static List<Pos> among(BitSet cells, BitSet readers, Grid grid, Set<Pos> terminals) {
        BitSet unfed = new BitSet();
        BitSet feedsComponent = new BitSet();
        Map<Integer, List<Integer>> dustFed = new HashMap<>();
        readers.stream()
                .filter(cell -> Consumers.takesPower(grid.at(cell).kind()))
                .forEach(cell -> {
                    List<Feed> feeds = new ArrayList<>(Feeds.of(grid, cell));
                    unfed.set(cell, feeds.isEmpty());
                    if (grid.at(cell).kind().isDiode()) {
                        feeds.addAll(Feeds.atSides(grid, cell));
                    }
                    for (Feed feed : feeds) {
                        if (feed.route() != Feed.Route.DUST) {
                            feedsComponent.set(feed.source());
                        } else {
                            dustFed.computeIfAbsent(feed.source(), source -> new ArrayList<>())
                                    .add(cell);
                        }
                    }
                });
        List<Pos> ends = new ArrayList<>();
        cells.stream().forEach(cell -> {
            Part part = grid.at(cell);
            boolean idle = CARRIERS.contains(part.kind()) && !feedsComponent.get(cell);
            boolean loose =
                    part.is(Kind.DUST) ? isLoose(grid, cell, dustFed.getOrDefault(cell, List.of()), idle) : idle;
            if ((loose && !terminals.contains(grid.pos(cell))) || unfed.get(cell)) {
                ends.add(grid.pos(cell));
            }
        });
        return ends;
    }

    /** The last dust of a line feeds only the dust that feeds it. Dust on glass feeds only one too, but another: the one above. */
    private static boolean isLoose(Grid grid, int dust, List<Integer> dustFed, boolean idle) {
        return idle
                && dustFed.size() <= 1
                && (dustFed.isEmpty()
                        || Feeds.of(grid, dust).stream().allMatch(feed -> dustFed.contains(feed.source())));
    }
}
