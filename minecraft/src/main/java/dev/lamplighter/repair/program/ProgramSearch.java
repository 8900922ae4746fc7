package dev.lamplighter.repair.program;

import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.engine.incremental.IncrementalSimulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.advice.EditInstructions;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.candidate.CandidateGenerator;
import dev.lamplighter.repair.candidate.Placement;
import dev.lamplighter.repair.locate.CandidateGroup;
import dev.lamplighter.repair.locate.FaultLocator;
import dev.lamplighter.repair.screen.CandidateScreen;
import dev.lamplighter.repair.screen.SampledCases;
import dev.lamplighter.repair.screen.WorkerThreads;
import dev.lamplighter.report.Finding;
import dev.lamplighter.report.Severity;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Looks for one correction after which a test of steps passes, or else gets further before it fails. */
public final class ProgramSearch {
    /** With fewer components, the reference engine is quick enough to have a share in the search. */
    private static final int LARGE = 40_000;

    private static final int BATCH = 16;
    private static final int SUSPECTS = 6;

    /** Suspects this close together would send a player to the same place twice. */
    private static final int APART = 3;

    private final WorkerThreads threads;
    private final Job job;
    private final Supplier<ProgramScreen> newScreen;
    private final Map<Integer, ProgramScreen> screens = new ConcurrentHashMap<>();
    private final long unedited;
    private final EditInstructions instructions;
    private final FaultLocator locator;
    private final List<RankedClues.Clue> clues;
    private final Iterator<CandidateGroup> groups;
    private final Set<List<Placement>> tried = ConcurrentHashMap.newKeySet();
    private final List<Gain> gains = new ArrayList<>();

    /** A candidate with which the test gets further. */
    private record Gain(Candidate candidate, long reach, double plausibility) {}

    /** Whether this search is the one for a build. */
    public static boolean suits(Grid grid, SampledCases sampled) {
        int[] components = {0};
        grid.forEach(cell -> components[0] += CircuitGraph.isComponent(grid.at(cell)) ? 1 : 0);
        return components[0] >= LARGE && !sampled.involvesItems();
    }

    /**
     * Runs a failing test and gathers the clues; nothing, if the incremental engine does not see it fail. Pistons and
     * droppers stand still there, so in a build that has any it must fail at the very same step.
     */
    public static Optional<ProgramSearch> of(
            TestPlan plan, TestFailure failure, SampledCases sampled, WorkerThreads threads, Job job) {
        ReferenceSimulation opened = Engine.reference(plan);
        Grid grid = opened.copyOfGrid();
        List<PendingTick> pending = opened.pendingTicks();
        Supplier<ProgramScreen> newScreen =
                () -> new ProgramScreen(grid.copy(), pending, plan, sampled.terminals(), job);
        ProgramScreen first = newScreen.get();
        long reach = first.reach(CandidateScreen.UNTOUCHED);
        boolean elsewhere = plan.opening().size() + ProgramScreen.stepsPassed(reach) + 1
                != failure.step().orElse(0);
        return reach == ProgramScreen.PASSED
                        || reach == ProgramScreen.USELESS
                        || (elsewhere && IncrementalSimulation.leavesOutPartsOf(grid))
                ? Optional.empty()
                : Optional.of(new ProgramSearch(
                        plan.placedBuild().with(opened.save().build()), first, newScreen, sampled, threads, job));
    }

    private ProgramSearch(
            PlacedBuild placedBuild,
            ProgramScreen first,
            Supplier<ProgramScreen> newScreen,
            SampledCases sampled,
            WorkerThreads threads,
            Job job) {
        this.threads = threads;
        this.job = job;
        this.newScreen = newScreen;
        screens.put(0, first);
        unedited = first.reach(CandidateScreen.UNTOUCHED);
        InspectedBuild inspected = InspectedBuild.of(placedBuild.build(), placedBuild.corner());
        Grid grid = inspected.grid().copy();
        ToggleCoverage coverage = first.coverage(inspected.graph());
        CandidateGenerator generator = new CandidateGenerator(
                placedBuild.build(), grid, sampled.ports(), sampled.expected(), sampled.supplied());
        locator = new FaultLocator(
                generator,
                placedBuild.build().box(),
                sampled.terminals(),
                pos -> coverage.relevance(pos) > ToggleCoverage.STILL,
                job);
        instructions = new EditInstructions(placedBuild, grid);
        RankedClues found = new RankedClues(inspected, generator, locator, coverage, instructions);
        clues = found.all();
        groups = found.groups();
    }

    public boolean hasNext() {
        return groups.hasNext();
    }

    /** Tries the next few candidates, and returns those with which the test passes, the most plausible first. */
    public List<Candidate> next() {
        List<CandidateGroup> batch = new ArrayList<>();
        while (batch.size() < BATCH && groups.hasNext()) {
            batch.add(groups.next());
        }
        Queue<CandidateGroup> waiting = new ConcurrentLinkedQueue<>(batch);
        Queue<Gain> found = new ConcurrentLinkedQueue<>();
        threads.onEach(batch.size(), thread -> {
            for (CandidateGroup group = waiting.poll(); group != null; group = waiting.poll()) {
                group.candidates().get().stream()
                        .filter(candidate -> !job.shouldStop() && tried.add(candidate.placements()))
                        .forEach(candidate -> gain(screen(thread), candidate).ifPresent(found::add));
            }
        });
        // A mistake that one edit corrects in part may have been made in every slice.
        best(found).findFirst().filter(gain -> gain.reach() != ProgramScreen.PASSED).stream()
                .flatMap(gain -> locator.repeats().of(gain.candidate()).stream())
                .forEach(repeated -> gain(screen(0), repeated).ifPresent(found::add));
        gains.addAll(found);
        return best(found)
                .filter(gain -> gain.reach() == ProgramScreen.PASSED)
                .map(Gain::candidate)
                .toList();
    }

    public long tried() {
        return tried.size();
    }

    /** Whether the clues leave little doubt of a candidate. */
    public boolean isSure(Candidate candidate) {
        return locator.isSure(candidate);
    }

    /** Of the sure candidates with which the test still fails, the one that gets it furthest. */
    public Optional<Candidate> sureGain() {
        return best(gains)
                .filter(gain -> gain.reach() != ProgramScreen.PASSED)
                .map(Gain::candidate)
                .filter(this::isSure)
                .findFirst();
    }

    /** The blocks to look at, the likeliest first, after those of some edits that have already got the test further. */
    public List<Finding> suspects(List<Finding> made) {
        Stream<RankedClues.Clue> further = best(gains)
                .limit(2)
                .map(gain -> new RankedClues.Clue(
                        new CandidateGroup(gain.candidate().pos(), 1, List::of),
                        "partial",
                        () -> further(gain.candidate())));
        List<Finding> suspects = new ArrayList<>(made);
        List<Pos> taken = new ArrayList<>();
        for (RankedClues.Clue clue : Stream.concat(further, clues.stream()).toList()) {
            Pos pos = clue.group().pos();
            if (suspects.size() < SUSPECTS && taken.stream().allMatch(other -> other.distanceTo(pos) >= APART)) {
                taken.add(pos);
                suspects.add(new Finding(
                        clue.rule(),
                        Severity.WARNING,
                        instructions.place(pos),
                        clue.reason().get()));
            }
        }
        return suspects;
    }

    /** A candidate that gets the test further, as a suspect. */
    public Finding asSuspect(Candidate gain) {
        return new Finding("partial", Severity.WARNING, instructions.place(gain.pos()), further(gain));
    }

    private Message further(Candidate gain) {
        return Messages.message("suspect.further", instructions.sentences(gain));
    }

    private Optional<Gain> gain(ProgramScreen screen, Candidate candidate) {
        long reach = screen.reach(candidate);
        return reach > unedited
                ? Optional.of(new Gain(candidate, reach, locator.plausibility(candidate)))
                : Optional.empty();
    }

    private static Stream<Gain> best(Collection<Gain> gains) {
        return gains.stream()
                .sorted(Comparator.comparingLong(Gain::reach)
                        .reversed()
                        .thenComparing(gain -> gain.candidate().cost())
                        .thenComparing(gain -> -gain.plausibility()));
    }

    private ProgramScreen screen(int thread) {
        return screens.computeIfAbsent(thread, unused -> newScreen.get());
    }
}
