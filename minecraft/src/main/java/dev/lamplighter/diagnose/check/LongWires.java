package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Feed.Route;
import dev.lamplighter.block.Kind;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.Input;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.Messages;
import dev.lamplighter.diagnose.explain.DecidingFeeds;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Components that a wire feeds from further off than any signal carries. */
final class LongWires {
    /** How far dust lies beyond the last that a signal reaches. */
    private record Beyond(int lastLive, int steps) {}

    private final InspectedBuild build;
    private final Grid grid;
    private final CircuitGraph graph;
    private final DustRange range;

    LongWires(InspectedBuild build, CircuitGraph graph, DustRange range) {
        this.build = build;
        this.graph = graph;
        this.range = range;
        grid = build.grid();
    }

    /** One fault for each place where a signal runs out. */
    List<BuildFault> faults(SuppressedCells suppressed) {
        Map<Integer, Beyond> beyond = measure();
        Map<Integer, Integer> shortfalls = new HashMap<>();
        Map<Integer, Set<Integer>> starved = new LinkedHashMap<>();
        beyond.forEach((dust, where) -> IntStream.of(graph.readers(dust)).forEach(sink -> {
            if (!grid.at(sink).is(Kind.DUST)
                    && !suppressed.covers(sink)
                    && !shortfalls.containsKey(sink)
                    && starves(dust, sink)) {
                shortfalls.put(sink, where.steps());
                starved.computeIfAbsent(where.lastLive(), last -> new LinkedHashSet<>())
                        .add(sink);
            }
        }));
        List<BuildFault> faults = new ArrayList<>();
        starved.forEach((last, sinks) -> {
            List<Integer> cells = List.copyOf(sinks);
            faults.add(fault(last, cells, shortfalls.getOrDefault(cells.get(0), 1)));
        });
        return faults;
    }

    /** All the dust that is too far, the nearest first. */
    private Map<Integer, Beyond> measure() {
        Map<Integer, Beyond> beyond = new LinkedHashMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        for (int cell : graph.select(range::isTooFar).stream().toArray()) {
            for (Input input : graph.inputs(cell)) {
                if (carries(input) && beyond.putIfAbsent(cell, new Beyond(input.source(), 1)) == null) {
                    open.add(cell);
                }
            }
        }
        while (!open.isEmpty()) {
            int cell = open.remove();
            Beyond here = beyond.getOrDefault(cell, new Beyond(cell, 0));
            for (int next : graph.readers(cell)) {
                if (range.isTooFar(next)
                        && beyond.putIfAbsent(next, new Beyond(here.lastLive(), here.steps() + 1)) == null) {
                    open.add(next);
                }
            }
        }
        return beyond;
    }

    /** Whether nothing else can bring a signal to the pin at which this dust arrives. */
    private boolean starves(int dust, int sink) {
        List<Input> inputs = graph.inputs(sink);
        boolean atBack = inputs.stream().anyMatch(input -> input.source() == dust && input.pin() == InputPin.BACK);
        InputPin pin = atBack ? InputPin.BACK : InputPin.SIDE;
        return inputs.stream().noneMatch(input -> input.pin() == pin && carries(input));
    }

    private boolean carries(Input input) {
        int source = input.source();
        return input.route() == Route.FRAME
                || !(range.isTooFar(source) || range.hasNoSource(source) || DecidingFeeds.isPassive(grid.at(source)));
    }

    private BuildFault fault(int lastLive, List<Integer> sinks, int steps) {
        Message fed = Messages.some(
                sinks.stream().map(sink -> message("the", build.name(sink))).toList(), 3);
        List<Integer> cells = new ArrayList<>(sinks);
        cells.add(lastLive);
        return new BuildFault(CheckRule.OUT_OF_RANGE, cells, message("range", fed, build.place(lastLive), steps));
    }
}
