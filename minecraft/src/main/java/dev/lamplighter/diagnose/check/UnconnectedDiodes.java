package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Feed.Route;
import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.signal.Dust;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.DeadEnd;
import dev.lamplighter.circuit.Input;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.explain.NearMiss;
import dev.lamplighter.diagnose.explain.NearMissFinder;
import dev.lamplighter.diagnose.explain.ReplacedBlockView;
import dev.lamplighter.diagnose.explain.WireTrace;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.Terms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Repeaters and comparators inside the box with nothing behind or ahead of them. */
record UnconnectedDiodes(InspectedBuild build, CircuitGraph graph, DustRange range, SuppressedCells suppressed) {

    List<BuildFault> faults() {
        List<Integer> unfed = new ArrayList<>();
        List<Integer> unused = new ArrayList<>();
        BitSet byDeadDust = graph.downstream(graph.select(range::isDead), 1, cell -> true);
        for (int cell : graph.select(cell -> build.at(cell).kind().isDiode() && !suppressed.covers(cell)).stream()
                .toArray()) {
            Part diode = build.at(cell);
            if (DeadEnd.NO_INPUT.isAt(graph, cell)) {
                if (!BorderCuts.leadsOut(build, cell, diode.facing()) && !steersDust(cell)) {
                    unfed.add(cell);
                }
            } else if (DeadEnd.NO_READER.isAt(graph, cell)) {
                if (!suppressed.isWatched(cell)
                        && !BorderCuts.leadsOut(build, cell, diode.front())
                        && !steersDust(cell)) {
                    unused.add(cell);
                }
            } else if (byDeadDust.get(cell) && isCutOff(cell)) {
                unfed.add(cell);
            }
        }
        return Stream.concat(
                        CellGroups.touching(grid(), unfed).stream().map(this::unfed),
                        CellGroups.touching(grid(), unused).stream().map(this::unused))
                .toList();
    }

    /** Dust with no source is often a bare input or an empty word of memory, so it counts only with a likely cause. */
    private boolean isCutOff(int diode) {

        return backInputs(diode).stream()
                        .allMatch(input -> input.route() != Route.FRAME && range.isDead(input.source()))
                && miss(diode)
                        .filter(miss -> miss.cause() == NearMiss.Cause.BACKWARDS
                                ? miss.cell() == diode
                                : miss.cause().isLikelyMistake() && WireTrace.leadsNowhere(graph, miss.source()))
                        .isPresent();
    }

    private Optional<NearMiss> miss(int diode) {
        List<Integer> unpowered = new ArrayList<>(List.of(diode));
        backInputs(diode)
                .forEach(input -> unpowered.addAll(
                        WireTrace.upstream(grid(), input.source()).searched()));
        return NearMissFinder.among(build, unpowered);
    }

    /** Builders put an idle diode beside dust to turn that dust towards something, or away from it. */
    private boolean steersDust(int diode) {
        BlockView without = new ReplacedBlockView(grid(), diode, build.at(diode).air());
        for (Direction side : Direction.HORIZONTAL) {
            int dust = grid().step(diode, side);
            for (Direction arm : Direction.HORIZONTAL) {
                if (build.at(dust).is(Kind.DUST)
                        && arm != side.opposite()
                        && Dust.pointsInto(grid(), dust, arm) != Dust.pointsInto(without, dust, arm)
                        && matters(grid().step(dust, arm), dust, without)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether some dust feeds a block, or one beside it, in only one of the build and another view of it. */
    private boolean matters(int block, int dust, BlockView other) {
        return Stream.concat(Stream.of(block), Direction.ALL.stream().map(side -> grid().step(block, side)))
                .filter(cell -> other.at(cell).takesPower())
                .anyMatch(cell -> feeds(grid(), dust, cell) != feeds(other, dust, cell));
    }

    private static boolean feeds(BlockView view, int source, int sink) {
        return Feeds.of(view, sink).stream().anyMatch(feed -> feed.source() == source);
    }

    private BuildFault unfed(List<Integer> group) {
        int cell = group.get(0);
        List<Input> inputs = backInputs(cell);
        Message cause = inputs.isEmpty()
                ? message(
                        "unfed",
                        build.name(cell),
                        build.name(grid().step(cell, build.at(cell).facing())))
                : message(
                        "unfed.wire", build.name(cell), build.name(inputs.get(0).source()));
        Message told = miss(cell)
                .map(miss -> message("with-miss", cause, miss.message()))
                .orElse(message("unfed.remedy", cause));
        return new BuildFault(CheckRule.FED_BY_NOTHING, group, likewise(told, group));
    }

    private BuildFault unused(List<Integer> group) {
        int cell = group.get(0);
        Direction front = build.at(cell).front();
        Message cause = message("unused", build.name(cell), Terms.of(front), build.name(grid().step(cell, front)));
        return new BuildFault(CheckRule.FACES_NOTHING, group, likewise(message("unused.remedy", cause), group));
    }

    private Message likewise(Message first, List<Integer> group) {
        List<Integer> rest = group.subList(1, group.size());
        return rest.isEmpty() ? first : message("likewise", first, build.census(rest), build.places(rest));
    }

    private List<Input> backInputs(int diode) {
        return graph.inputs(diode).stream()
                .filter(input -> input.pin() == InputPin.BACK)
                .toList();
    }

    private Grid grid() {
        return build.grid();
    }
}
