package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.signal.Dust;
import dev.lamplighter.block.signal.DustShape;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.DeadEnd;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.Messages;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.Terms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Wires that lead out of the box, as when a selection was drawn too small. */
final class BorderCuts {
    private final InspectedBuild build;
    private final Grid grid;
    private final CircuitGraph graph;
    private final DustRange range;
    private final SuppressedCells suppressed;
    /** Dust from which a component can be reached. */
    private final BitSet useful;

    BorderCuts(InspectedBuild build, CircuitGraph graph, DustRange range, SuppressedCells suppressed) {
        this.build = build;
        this.graph = graph;
        this.range = range;
        this.suppressed = suppressed;
        grid = build.grid();
        // Searching downstream stands in for searching upstream: dust feeds both ways, except up glass.
        BitSet ends = graph.select(cell ->
                graph.isDust(cell) && (suppressed.covers(cell) || suppressed.isWatched(cell) || feedsComponent(cell)));
        useful = graph.downstream(ends, Integer.MAX_VALUE, graph::isDust);
    }

    /** Whether a side of a diode is the outside, or a conductor that passes power to and from there. */
    static boolean leadsOut(InspectedBuild build, int diode, Direction side) {
        int next = build.grid().step(diode, side);
        return build.isOutside(next)
                || (build.at(next).conducts() && build.isOutside(build.grid().step(next, side)));
    }

    /** One fault for them all, as they have one cause. */
    List<BuildFault> faults() {
        Map<Direction, List<Integer>> cut = new EnumMap<>(Direction.class);
        graph.select(cell -> graph.isDust(cell) || grid.at(cell).kind().isDiode()).stream()
                .forEach(cell -> wayOut(cell)
                        .ifPresent(side -> cut.computeIfAbsent(side, key -> new ArrayList<>())
                                .add(cell)));
        List<Integer> all = cut.values().stream().flatMap(List::stream).toList();
        List<Message> sides = new ArrayList<>();
        cut.forEach((side, cells) -> sides.add(message("border.side", Terms.of(side), build.places(cells))));
        return all.isEmpty()
                ? List.of()
                : List.of(new BuildFault(
                        CheckRule.CUT_AT_BORDER, all, message("border", all.size(), Messages.some(sides))));
    }

    private Optional<Direction> wayOut(int cell) {
        Part part = grid.at(cell);
        if (part.is(Kind.DUST) && build.isAtBorder(cell)) {
            return Direction.HORIZONTAL.stream()
                    .filter(side -> isCut(cell, side))
                    .findFirst();
        }
        if (!part.kind().isDiode() || suppressed.covers(cell)) {
            return Optional.empty();
        }
        if (DeadEnd.NO_INPUT.isAt(graph, cell)) {
            return Optional.of(part.facing()).filter(side -> leadsOut(build, cell, side));
        }
        boolean unused = DeadEnd.NO_READER.isAt(graph, cell) && !suppressed.isWatched(cell);
        return Optional.of(part.front()).filter(side -> unused && leadsOut(build, cell, side));
    }

    /**
     * Whether dust was cut from a wire outside. Either its saved shape still has an arm towards that wire, or it runs
     * straight out of the box and is left with no source or no use.
     */
    private boolean isCut(int dust, Direction side) {
        if (!build.isOutside(grid.step(dust, side))) {
            return false;
        }
        int saved = grid.at(dust).dustShape();
        if (!Dust.pointsInto(grid, dust, side)) {
            return DustShape.hasArm(saved, side) && !DustShape.hasAllArms(saved);
        }
        return Dust.reads(grid, dust, side.opposite()) != Dust.NONE && (range.hasNoSource(dust) || !useful.get(dust));
    }

    private boolean feedsComponent(int dust) {
        return graph.feeds(dust, reader -> !graph.isDust(reader));
    }
}
