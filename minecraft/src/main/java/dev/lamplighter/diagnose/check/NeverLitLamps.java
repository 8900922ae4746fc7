package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.DeadEnd;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.explain.CauseChain;
import dev.lamplighter.diagnose.explain.NearMiss;
import dev.lamplighter.diagnose.explain.WireTrace;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lamps that are dark and that nothing able to change is wired to, so that they stay dark. */
record NeverLitLamps(InspectedBuild build, CircuitGraph graph, DustRange range, SuppressedCells suppressed) {

    /** Why lamps stay dark, and the blocks to look at besides them. */
    private record Cause(Message message, List<Integer> cells) {
        Cause(NearMiss miss) {
            this(miss.message(), List.of(miss.cell(), miss.source()));
        }
    }

    /**
     * One fault for each cause.
     *
     * @param reported components already reported, which are taken to work so that one cause is not told twice
     */
    List<BuildFault> faults(BitSet reported) {
        Grid grid = build.grid();
        if (!grid.parts().has(Kind.LAMP)) {
            return List.of();
        }
        BitSet inputs = graph.select(cell -> reported.get(cell) || canChange(cell));
        BitSet controlled = graph.downstream(inputs, Integer.MAX_VALUE, cell -> true);
        List<Integer> dark =
                graph
                        .select(cell ->
                                grid.at(cell).is(Kind.LAMP) && !grid.at(cell).isOn() && !controlled.get(cell))
                        .stream()
                        .boxed()
                        .toList();
        Map<Cause, List<Integer>> byCause = new LinkedHashMap<>();
        for (List<Integer> panel : CellGroups.touching(grid, dark)) {
            cause(panel, controlled)
                    .filter(cause -> cause.cells().stream().limit(1).noneMatch(reported::get))
                    .ifPresent(cause -> byCause.computeIfAbsent(cause, key -> new ArrayList<>())
                            .addAll(panel));
        }
        List<BuildFault> faults = new ArrayList<>();
        byCause.forEach((cause, lamps) -> {
            List<Integer> cells = new ArrayList<>(lamps);
            cells.addAll(cause.cells());
            faults.add(new BuildFault(
                    CheckRule.NEVER_LIT, cells, message("never", lamps.size(), build.places(lamps), cause.message())));
        });
        return faults;
    }

    private boolean canChange(int cell) {
        Part part = build.at(cell);
        if (suppressed.covers(cell) || build.tickIn(cell).isPresent()) {
            return true;
        }
        return switch (part.kind()) {
            case DUST -> range.hasNoSource(cell) && !range.isDead(cell);
            case COMPARATOR ->
                graph.inputs(cell).stream().anyMatch(input -> input.route().isReading());
            case REDSTONE_BLOCK -> false;
            default -> !part.takesPower();
        };
    }

    /** Why some lamps stay dark, unless they are just the blank part of a display. */
    private Optional<Cause> cause(List<Integer> panel, BitSet controlled) {
        int lamp = panel.stream().filter(this::isFed).findFirst().orElse(panel.get(0));
        CauseChain chain = new CauseChain(build, lamp);
        if (mayBeFedFromOutside(chain.end())) {
            return chain.miss().filter(miss -> miss.cause().isLikelyMistake()).map(Cause::new);
        }
        if (isFed(lamp)) {
            return Optional.of(chain.miss()
                    .map(Cause::new)
                    .orElseGet(() -> new Cause(message("never.fixed", build.name(chain.end())), List.of(chain.end()))));
        }
        if (panel.stream().anyMatch(cell -> touchesWorkingLamp(cell, controlled))) {
            return chain.miss().filter(this::isBrokenWire).map(Cause::new);
        }
        return Optional.of(
                chain.miss().map(Cause::new).orElseGet(() -> new Cause(message("never.unwired"), List.of())));
    }

    private boolean isFed(int lamp) {
        return !DeadEnd.NO_INPUT.isAt(graph, lamp);
    }

    /** A module's inputs are often bare dust at its border. */
    private boolean mayBeFedFromOutside(int end) {
        return range.hasNoSource(end)
                && WireTrace.upstream(build.grid(), end).searched().stream().anyMatch(build::isAtBorder);
    }

    private boolean isBrokenWire(NearMiss miss) {
        return miss.cause().isLikelyMistake() && !build.at(miss.source()).is(Kind.TORCH) && !feedsLamp(miss.source());
    }

    private boolean feedsLamp(int source) {
        return graph.feeds(source, reader -> build.at(reader).is(Kind.LAMP));
    }

    private boolean touchesWorkingLamp(int cell, BitSet controlled) {
        return Direction.ALL.stream()
                .map(side -> build.grid().step(cell, side))
                .anyMatch(next -> build.at(next).is(Kind.LAMP) && controlled.get(next));
    }
}
