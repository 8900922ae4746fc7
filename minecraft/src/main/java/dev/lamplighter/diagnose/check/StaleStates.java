package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.signal.Dust;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.diagnose.Disagreement;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.Messages;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.report.Severity;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Saved states that disagree with their inputs, once dust has been worked out afresh from the sources. */
final class StaleStates {
    /** The blocks that decide whether a build is at rest. Others may be left waiting for an update by design. */
    private static final Set<Kind> SIGNAL_PARTS =
            EnumSet.of(Kind.DUST, Kind.TORCH, Kind.REPEATER, Kind.COMPARATOR, Kind.LAMP);

    /** Beyond this many findings, the other stale blocks make one. */
    private static final int MOST_FAULTS = 10_000;

    private final InspectedBuild build;
    private final IntendedStates intended;
    private final CircuitGraph graph;
    private final Grid saved;
    private final Grid recomputed;
    private final Set<Integer> stale = new LinkedHashSet<>();
    private final List<Integer> waiting = new ArrayList<>();

    StaleStates(InspectedBuild build, SuppressedCells suppressed) {
        intended = new IntendedStates(build, suppressed);
        graph = build.graph();
        this.build = build;
        saved = build.grid();
        BitSet suspects = graph.select(cell -> Disagreement.at(saved, cell) != Disagreement.NONE);
        List<Integer> dust = suspects.stream()
                .filter(cell -> saved.at(cell).is(Kind.DUST))
                .boxed()
                .toList();
        recomputed = dust.isEmpty() ? saved : saved.copy();
        suspects.or(graph.downstream(recomputeDust(recomputed, dust), 1, cell -> true));
        suspects.stream()
                .filter(cell -> isWrong(cell) && build.tickIn(cell).isEmpty())
                .forEach(cell -> (SIGNAL_PARTS.contains(saved.at(cell).kind()) ? stale : waiting).add(cell));
    }

    /** Updates dust until none changes, and returns all that did. The result is the same in whatever order. */
    private static BitSet recomputeDust(Grid grid, List<Integer> wrong) {
        BitSet changed = new BitSet();
        Deque<Integer> open = new ArrayDeque<>(wrong);
        while (!open.isEmpty()) {
            int cell = open.remove();
            Part part = grid.at(cell);
            if (part.is(Kind.DUST) && Dust.strength(grid, cell) != part.output()) {
                grid.set(cell, part.withStrength(Dust.strength(grid, cell)));
                changed.set(cell);
                for (Direction side : Direction.HORIZONTAL) {
                    int beside = grid.step(cell, side);
                    open.addAll(List.of(beside, grid.step(beside, Direction.UP), grid.step(beside, Direction.DOWN)));
                }
            }
        }
        return changed;
    }

    private boolean isWrong(int cell) {
        return !saved.at(cell).equals(recomputed.at(cell)) || Disagreement.at(recomputed, cell) != Disagreement.NONE;
    }

    /** The dust, torches, diodes and lamps that are wrong with no tick pending. */
    Set<Integer> cells() {
        return stale;
    }

    List<BuildFault> faults() {
        List<BuildFault> faults = new ArrayList<>();
        List<Integer> lost = new ArrayList<>();
        List<Integer> lookPowered = new ArrayList<>();
        List<Integer> others = new ArrayList<>();
        for (List<Integer> group : byCause().all()) {
            group.sort(Comparator.comparingInt(this::rankAsCause).reversed());
            if (hasLostOutput(group.get(0))) {
                boolean harmless =
                        group.stream().allMatch(cell -> hasLostOutput(cell) && intended.onlyLooksPowered(cell));
                (harmless ? lookPowered : lost).addAll(group);
            } else if (faults.size() < MOST_FAULTS) {
                faults.add(staleState(group));
            } else {
                others.addAll(group);
            }
        }
        if (!others.isEmpty()) {
            faults.add(new BuildFault(
                    CheckRule.STALE_STATE,
                    others,
                    message("stale.others", build.census(others), build.places(others))));
        }
        if (!lookPowered.isEmpty()) {
            faults.add(new BuildFault(
                    CheckRule.LOST_OUTPUT,
                    Severity.WARNING,
                    lookPowered,
                    message("meant.flag", lookPowered.size(), build.places(lookPowered))));
        }
        if (!lost.isEmpty()) {
            faults.add(lostOutputs(lost));
        }
        List<Integer> unaware = waiting.stream()
                .filter(cell -> !followsStale(cell) && !waitsByDesign(cell))
                .toList();
        if (!unaware.isEmpty()) {
            faults.add(awaitingUpdate(unaware));
        }
        return faults;
    }

    /** Builders use quasi-connectivity to detect updates, and hold pistons back with what they cannot push. */
    private boolean waitsByDesign(int cell) {
        Part part = saved.at(cell);
        if (!part.is(Kind.PISTON) && !part.is(Kind.DROPPER) && !part.is(Kind.DISPENSER)) {
            return false;
        }
        List<Feed> feeds = Feeds.of(recomputed, cell);
        if (part.isOn()) {
            return feeds.stream().anyMatch(feed -> feed.into() != cell);
        }
        int ahead = saved.step(cell, part.facing());
        return feeds.stream().noneMatch(feed -> feed.into() == cell && feed.strength() > 0)
                || (part.is(Kind.PISTON) && (!saved.at(ahead).is(Kind.AIR) || build.isOutside(ahead)));
    }

    private BuildFault awaitingUpdate(List<Integer> cells) {
        int first = cells.get(0);
        Message cause = message(
                "stale", build.name(first), Disagreement.at(recomputed, first).describe(recomputed, first));
        List<Integer> rest = cells.subList(1, cells.size());
        Message all = rest.isEmpty() ? cause : message("likewise", cause, build.census(rest), build.places(rest));
        return new BuildFault(CheckRule.AWAITS_UPDATE, cells, message("awaits", all, cells.size()));
    }

    private CellGroups byCause() {
        CellGroups groups = new CellGroups(stale);
        stale.forEach(cell -> graph.inputs(cell).forEach(input -> groups.join(input.source(), cell)));
        return groups;
    }

    private boolean followsStale(int cell) {
        return graph.inputs(cell).stream().anyMatch(input -> stale.contains(input.source()));
    }

    /** How likely a block is to be the cause of its group. First comes a gate with sound inputs, then the strongest dust. */
    private int rankAsCause(int cell) {
        Part part = saved.at(cell);
        if (hasLostOutput(cell)) {
            return 200;
        }
        if (Disagreement.at(saved, cell) == Disagreement.NONE) {
            return 0;
        }
        if (part.is(Kind.DUST)) {
            return 2 + Math.max(part.output(), recomputed.at(cell).output());
        }
        return followsStale(cell) ? 1 : 100;
    }

    private boolean hasLostOutput(int cell) {
        return saved.at(cell).is(Kind.COMPARATOR) && Disagreement.at(saved, cell) == Disagreement.LOST_OUTPUT;
    }

    private BuildFault staleState(List<Integer> group) {
        int first = group.get(0);
        Part part = saved.at(first);
        Message what = part.is(Kind.DUST)
                ? message(
                        "but.sources",
                        Messages.state(part),
                        recomputed.at(first).output())
                : Disagreement.at(recomputed, first).describe(recomputed, first);
        Message cause = withRest(message("stale", build.name(first), what), group, 1);
        return intended.reason(first)
                .map(reason -> new BuildFault(
                        CheckRule.STALE_STATE, Severity.WARNING, group, message("joined", cause, reason)))
                .orElseGet(() -> new BuildFault(CheckRule.STALE_STATE, group, message("stale.remedy", cause)));
    }

    private BuildFault lostOutputs(List<Integer> lost) {
        Map<Boolean, List<Integer>> split = lost.stream().collect(Collectors.partitioningBy(this::hasLostOutput));
        List<Integer> comparators = split.getOrDefault(true, List.of());
        List<Integer> cells = new ArrayList<>(comparators);
        cells.addAll(split.getOrDefault(false, List.of()));
        Message cause = comparators.size() == 1
                ? message("lost.one", build.name(cells.get(0)))
                : message("lost.many", comparators.size(), build.places(comparators));
        return new BuildFault(
                CheckRule.LOST_OUTPUT,
                cells,
                message("lost.remedy", withRest(cause, cells, comparators.size()), comparators.size()));
    }

    private Message withRest(Message sentence, List<Integer> group, int told) {
        return group.size() == told
                ? sentence
                : message("stale.rest", sentence, build.census(group.subList(told, group.size())));
    }
}
