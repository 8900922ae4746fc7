package dev.lamplighter.repair.program;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.DeadEnd;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.check.BuildCheck;
import dev.lamplighter.diagnose.check.BuildFault;
import dev.lamplighter.diagnose.check.CheckRule;
import dev.lamplighter.diagnose.explain.WireTrace;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.grid.Nearby;
import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.advice.EditInstructions;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.candidate.CandidateGenerator;
import dev.lamplighter.repair.candidate.Placement;
import dev.lamplighter.repair.candidate.PriorTier;
import dev.lamplighter.repair.locate.CandidateGroup;
import dev.lamplighter.repair.locate.FaultLocator;
import dev.lamplighter.repair.locate.SliceSimilarity;
import dev.lamplighter.repetition.LikePlace;
import dev.lamplighter.repetition.Repetition;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The clues in a computer, each with the candidates that would clear it. A working computer has thousands of odd blocks and
 * dead ends, so each counts for as much as it is unusual, and as the failing run has to do with it.
 */
final class RankedClues {
    private static final double NAMED_BY_CHECK = 4;
    private static final double DEAD_END = 2;
    private static final double RUNS_OUT = 1;

    /** The share of a clue's score that goes to other edits near it than the one that it suggests. */
    private static final double NEARBY = 0.25;

    /** An edit near a clue is tried only if it is this {@linkplain #promise promising}. */
    private static final double PROMISING = 0.3;

    /** The most that are tried near one clue. */
    private static final int MOST_NEARBY = 10;

    /** Clues with a lower score wait until the search has turned to places with no clue. */
    private static final double WEAK = 0.04;

    private final InspectedBuild build;
    private final CandidateGenerator generator;
    private final FaultLocator locator;
    private final ToggleCoverage coverage;
    private final EditInstructions instructions;
    private final List<Clue> clues = new ArrayList<>();

    /** Some candidates, and what to tell a builder of the clue that points to them. */
    record Clue(CandidateGroup group, String rule, Supplier<Message> reason) {}

    RankedClues(
            InspectedBuild build,
            CandidateGenerator generator,
            FaultLocator locator,
            ToggleCoverage coverage,
            EditInstructions instructions) {
        this.build = build;
        this.generator = generator;
        this.locator = locator;
        this.coverage = coverage;
        this.instructions = instructions;
        BuildCheck.of(build).faults().forEach(this::addFinding);
        locator.hints().forEach(this::addHint);
        locator.deadEnds().forEach(this::addDeadEnd);
        coverage.runsOut().forEach(this::addLongWire);
        clues.sort(Comparator.comparingDouble(clue -> -clue.group().score()));
    }

    /** The most promising first. */
    List<Clue> all() {
        return clues;
    }

    /** All the groups in the order in which to try them. Those with no clue are put in order only when they are reached. */
    Iterator<CandidateGroup> groups() {
        Map<Boolean, List<CandidateGroup>> strong =
                clues.stream().map(Clue::group).collect(Collectors.partitioningBy(group -> group.score() >= WEAK));
        Supplier<List<CandidateGroup>> first = () -> strong.getOrDefault(true, List.of());
        Supplier<List<CandidateGroup>> then = () -> Stream.concat(
                        strong.getOrDefault(false, List.of()).stream(), unclued())
                .sorted(Comparator.comparingDouble(CandidateGroup::score).reversed())
                .toList();
        return Stream.of(first, then).flatMap(phase -> phase.get().stream()).iterator();
    }

    /** A block that is as in the other slices is all but sure to be right, and a gate is likelier wrong than its floor. */
    private Stream<CandidateGroup> unclued() {
        Repetition repetition = locator.similarity().repetition();
        Map<Pos, Double> weights = new HashMap<>();
        Function<Pos, Double> weight = pos -> {
            Part part = build.at(build.grid().cell(pos));
            return coverage.relevance(pos)
                    * unusual(pos, other -> repetition.classAt(other).equals(repetition.classAt(pos)))
                    * (part.gate() != null || part.isReadable() ? 1 : 0.2);
        };
        return locator.all().stream()
                .map(group -> new CandidateGroup(
                        group.pos(),
                        Math.min(WEAK, group.score()) * weights.computeIfAbsent(group.pos(), weight),
                        group.candidates()));
    }

    /** These are so few that even one in a part that lies still goes before most other clues. */
    private void addFinding(BuildFault fault) {
        Pos pos = build.grid().pos(fault.cell());
        if (fault.rule() == CheckRule.ODD_ONE_OUT || fault.rule() == CheckRule.NO_SUPPORT) {
            add(
                    pos,
                    NAMED_BY_CHECK / Math.sqrt(coverage.relevance(pos)),
                    fault.rule().toString(),
                    fault::message,
                    () -> near(pos));
        }
    }

    private void addHint(SliceSimilarity.Hint hint) {
        Pos pos = hint.candidate().pos();
        double score = hint.strength() * hint.strength();
        if (score < ToggleCoverage.STILL) {
            return;
        }
        score *= Math.max(0.5, 1 + locator.plausibility(hint.candidate()));
        Supplier<Message> reason = () -> Messages.message(
                "suspect.odd",
                instructions.described(pos),
                instructions.place(pos),
                instructions.described(hint.model()),
                instructions.place(hint.model()));
        add(pos, score, "odd-one-out", reason, () -> List.of(hint.candidate()));
        add(pos, NEARBY * score, "odd-one-out", reason, () -> near(pos));
    }

    private void addDeadEnd(Pos pos) {
        Predicate<Pos> isDead = other -> Stream.of(DeadEnd.values()).anyMatch(end -> isAt(end, other));
        add(
                pos,
                DEAD_END * unusual(pos, isDead),
                "dead-end",
                () -> Messages.message("suspect.end", instructions.noun(pos), instructions.place(pos)),
                () -> near(pos));
    }

    private boolean isAt(DeadEnd end, Pos pos) {
        int cell = build.grid().cell(pos);
        return build.graph().number(cell) != CircuitGraph.NONE && end.isAt(build.graph(), cell);
    }

    private void addLongWire(int dust) {
        Pos pos = build.grid().pos(dust);
        add(
                pos,
                RUNS_OUT * unusual(pos, other -> coverage.runsOutAt(build.grid().cell(other))),
                "out-of-range",
                () -> Messages.message("suspect.range", instructions.place(pos)),
                () -> WireTrace.upstream(build.grid(), dust).searched().stream()
                        .limit(2 * Power.FULL)
                        .flatMap(cell -> repeatersAt(cell).stream())
                        .sorted(Comparator.comparingDouble(candidate -> -locator.plausibility(candidate)))
                        .limit(MOST_NEARBY)
                        .toList());
    }

    /** The quickest repeater, each way along a straight wire. */
    private List<Candidate> repeatersAt(int dust) {
        Grid grid = build.grid();
        return Direction.HORIZONTAL.stream()
                .filter(side -> !grid.at(dust, side).is(Kind.AIR)
                        && !grid.at(dust, side.opposite()).is(Kind.AIR))
                .filter(side -> generator.isEditable(grid.pos(dust)))
                .map(side -> Placement.plain(BlockState.of("repeater").with("facing", side)))
                .map(repeater -> new Candidate(List.of(new Placement(grid.pos(dust), repeater)), 1))
                .toList();
    }

    /** The less of a place's like places share a trait, the nearer this is to 1. */
    private double unusual(Pos pos, Predicate<Pos> trait) {
        List<LikePlace> sharing = locator.similarity().repetition().likePlaces(pos).stream()
                .filter(place -> trait.test(place.pos()))
                .toList();
        return 1 / (1 + 4 * LikePlace.weight(sharing));
    }

    private List<Candidate> near(Pos pos) {
        Grid grid = build.grid();
        return IntStream.of(Nearby.cells(grid, grid.cell(pos)))
                .mapToObj(grid::pos)
                .flatMap(place -> Stream.of(PriorTier.values()).flatMap(tier -> generator.at(place, tier).stream()))
                .map(candidate -> Map.entry(candidate, promise(candidate, pos)))
                .filter(scored -> scored.getValue() >= PROMISING)
                .sorted(Map.Entry.<Candidate, Double>comparingByValue().reversed())
                .limit(MOST_NEARBY)
                .map(Map.Entry::getKey)
                .toList();
    }

    private double promise(Candidate candidate, Pos clue) {
        return locator.plausibility(candidate)
                + (candidate.pos().equals(clue) ? 0.2 : 0)
                - 0.2 * (candidate.cost() - 1);
    }

    private void add(
            Pos pos, double score, String rule, Supplier<Message> reason, Supplier<List<Candidate>> candidates) {
        clues.add(new Clue(new CandidateGroup(pos, score * coverage.relevance(pos), candidates), rule, reason));
    }
}
