package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.DeadEnd;
import dev.lamplighter.diagnose.BlockPhrases;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.explain.DecidingFeeds;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.grid.Nearby;
import dev.lamplighter.repetition.OddPlace;
import dev.lamplighter.repetition.Repetition;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Blocks that differ from the same place in a build's other slices. There are two ways to be sure enough: the other slices
 * all agree and the difference changes the circuit; or this slice has a loose end that the others do not have.
 */
final class OddOnesOut {
    /** With more, comparing the slices nearly fills a heap of 512 MB. */
    static final int MOST_BLOCKS = 3_000_000;

    /** Builders add these to one slice to work or watch it, and the items in the last two come and go. */
    private static final Set<Kind> OFTEN_ALONE =
            EnumSet.of(Kind.LEVER, Kind.BUTTON, Kind.LAMP, Kind.DROPPER, Kind.DISPENSER);

    private final InspectedBuild build;
    private final Grid grid;
    private final CircuitGraph graph;
    private final SuppressedCells suppressed;
    private final Repetition repetition;
    private final List<BuildFault> faults = new ArrayList<>();
    private final BitSet told = new BitSet();

    OddOnesOut(InspectedBuild build, SuppressedCells suppressed) {
        this.build = build;
        this.suppressed = suppressed;
        grid = build.grid();
        graph = build.graph();
        repetition = Repetition.of(grid, build.box());
    }

    List<BuildFault> faults() {
        // A target beside a wire is there to turn it, and not to be shot at.
        DustRange range = new DustRange(build, graph, suppressed, source -> !DecidingFeeds.isPassive(source));
        LooseEndCauses causes = new LooseEndCauses(graph, range, repetition);
        addCauses(causes::runsOutAt, causes::missingRepeater, "odd.runs-out");
        for (DeadEnd end : DeadEnd.values()) {
            addCauses(cell -> end.isAt(graph, cell), cell -> causes.causeOfDeadEnd(end, cell), "odd." + end);
        }
        repetition.oddPlaces().stream()
                .filter(this::changesCircuit)
                .sorted(Comparator.comparing(
                        odd -> !CircuitGraph.isComponent(at(odd.model().pos()))))
                .forEach(odd -> add(odd, described(odd)));
        return faults;
    }

    private void addCauses(IntPredicate isLoose, IntFunction<Optional<OddPlace>> cause, String key) {
        graph.select(cell -> isLoose.test(cell) && !suppressed.covers(cell) && !told.get(cell)).stream()
                .forEach(cell ->
                        cause.apply(cell).ifPresent(odd -> add(odd, message(key, described(odd), build.name(cell)))));
    }

    private void add(OddPlace odd, Message message) {
        int cell = grid.cell(odd.pos());
        if (cell != BlockView.FAR
                && !told.get(cell)
                && !OFTEN_ALONE.contains(grid.at(cell).kind())) {
            IntStream.of(Nearby.cells(grid, cell)).forEach(told::set);
            faults.add(new BuildFault(CheckRule.ODD_ONE_OUT, List.of(cell), message));
        }
    }

    /** Items matter only where a comparator reads them, and a repeater for dust is how a long wire is carried on. */
    private boolean changesCircuit(OddPlace odd) {
        Part own = at(odd.pos());
        Part model = at(odd.model().pos());
        if (own.isReadable() && own.isSameBlock(model) && own.facing() == model.facing()) {
            int cell = grid.cell(odd.pos());
            return graph.feeds(cell, reader -> true)
                    && grid.reading(cell) != grid.reading(grid.cell(odd.model().pos()));
        }
        boolean setting = CircuitGraph.isComponent(own) && own.isSameBlock(model);
        return !(own.is(Kind.REPEATER) && model.is(Kind.DUST))
                && (setting || !wiring(odd.pos()).equals(wiring(odd.model().pos())));
    }

    /** What feeds what near a position, counting from that position. */
    private Set<List<Object>> wiring(Pos centre) {
        Set<List<Object>> arcs = new HashSet<>();
        for (int cell : Nearby.cells(grid, grid.cell(centre))) {
            if (graph.number(cell) != CircuitGraph.NONE) {
                graph.inputs(cell)
                        .forEach(input -> arcs.add(List.of(
                                grid.pos(input.source()).minus(centre),
                                grid.pos(cell).minus(centre),
                                input.pin())));
            }
        }
        return arcs;
    }

    private Message described(OddPlace odd) {
        List<Message> kinds = odd.kinds().stream()
                .limit(2)
                .map(model -> message(
                        "odd.model", BlockPhrases.described(grid, grid.cell(model.pos())), build.place(model.pos())))
                .toList();
        return message(
                "odd",
                build.place(odd.pos()),
                BlockPhrases.described(grid, grid.cell(odd.pos())),
                odd.models().size(),
                kinds.stream()
                        .reduce((one, other) -> message("odd.or", one, other))
                        .orElseThrow());
    }

    private Part at(Pos pos) {
        return grid.at(grid.cell(pos));
    }
}
