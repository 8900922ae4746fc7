package dev.lamplighter.repair.search;

import dev.lamplighter.engine.incremental.IncrementalSimulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.repair.BuildEdits;
import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.RepairResult;
import dev.lamplighter.repair.advice.EditInstructions;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.candidate.CandidateGenerator;
import dev.lamplighter.repair.locate.FaultLocator;
import dev.lamplighter.repair.program.ProgramSearch;
import dev.lamplighter.repair.screen.CandidateScreen;
import dev.lamplighter.repair.screen.SampledCases;
import dev.lamplighter.repair.screen.ScreenPool;
import dev.lamplighter.repair.screen.WorkerThreads;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Build;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * One repair against a spec, from start to end: it updates stale states if that helps, checks that the build fails, and
 * runs the {@link CandidateSearch}.
 */
public final class RepairRun {
    private static final int SAMPLE = 24;

    private final List<TestPlan> plans;
    private final SampledCases sampled;
    private final WorkerThreads threads;
    private final Job job;

    public RepairRun(List<TestPlan> plans, WorkerThreads threads, Job job) {
        this.plans = plans;
        this.sampled = new SampledCases(plans);
        this.threads = threads;
        this.job = job;
    }

    public RepairResult repair(PlacedBuild placedBuild) {
        return helpfulRefresh(placedBuild)
                .map(fresh -> {
                    RepairResult rest = search(placedBuild.with(fresh.build()));
                    return withoutRefresh(rest, placedBuild)
                            .orElseGet(() -> afterRefresh(fresh, rest, placedBuild.build()));
                })
                .orElseGet(() -> search(placedBuild));
    }

    /**
     * The edits that bring stale states to rest, if that helps. Many real builds have harmless ones, which are left.
     */
    private Optional<BuildEdits> helpfulRefresh(PlacedBuild placedBuild) {
        StaleStateRepair refresh = new StaleStateRepair(placedBuild);
        if (!refresh.isNeeded()) {
            return Optional.empty();
        }
        try {
            BuildEdits fresh = refresh.edits();
            int before = score(placedBuild);
            // A machine may be saved with a piston primed, which an update would set off.
            boolean movesNothing = fresh.blocks().stream()
                    .allMatch(one -> one.block()
                            .state()
                            .name()
                            .equals(placedBuild.build().get(one.pos()).name()));
            return (before == 0 && movesNothing) || score(placedBuild.with(fresh.build())) > before
                    ? Optional.of(fresh)
                    : Optional.empty();
        } catch (UndecidedException notSimulated) {
            return Optional.empty();
        }
    }

    /** How well a build does on a few cases. */
    private int score(PlacedBuild placedBuild) {
        ScreenPool pool = ScreenPool.exact(
                new ReferenceSimulation(placedBuild.build(), placedBuild.setting()), sampled, threads, job);
        return pool
                .map(
                        CandidateScreen.UNTOUCHED,
                        sampled.cases(SAMPLE),
                        job.remaining(),
                        (screen, one) -> screen.score(one, 1))
                .stream()
                .mapToInt(score -> score)
                .sum();
    }

    /** The repair of a refreshed build, if the build as it was given passes with that alone. */
    private Optional<RepairResult> withoutRefresh(RepairResult rest, PlacedBuild placedBuild) {
        if (rest.outcome() != RepairResult.Outcome.REPAIRED) {
            return Optional.empty();
        }
        ReferenceSimulation world = new ReferenceSimulation(placedBuild.build(), placedBuild.setting());
        WholeSpecCheck wholeSpec = new WholeSpecCheck(placedBuild, world, plans, sampled, job);
        EditInstructions instructions = new EditInstructions(placedBuild, world.copyOfGrid());
        List<BuildEdits> repairs = new ArrayList<>();
        for (BuildEdits repair :
                Stream.concat(Stream.of(rest.best()), rest.others().stream()).toList()) {
            Candidate candidate = new Candidate(repair.blocks(), 1);
            if (!(wholeSpec.judge(candidate) instanceof WholeSpecCheck.Passed passed)) {
                break;
            }
            repairs.add(instructions.describe(candidate, passed.build()).with(repair.repeats()));
        }
        return repairs.isEmpty() ? Optional.empty() : Optional.of(RepairResult.repaired(repairs, rest.suspects()));
    }

    private static RepairResult afterRefresh(BuildEdits fresh, RepairResult rest, Build given) {
        if (!rest.ok()) {
            return RepairResult.undecided(given, rest.summary(), rest.suspects());
        }
        BuildEdits whole = fresh.then(rest.best());
        return new RepairResult(
                RepairResult.Outcome.REPAIRED,
                Messages.message(
                        "repaired.stale",
                        whole.edits().size(),
                        whole.edits().size() - rest.best().edits().size()),
                whole,
                rest.others().stream().map(fresh::then).toList(),
                rest.suspects());
    }

    private RepairResult search(PlacedBuild placedBuild) {
        Build build = placedBuild.build();
        ReferenceSimulation world = new ReferenceSimulation(build, placedBuild.setting());
        Grid grid = world.copyOfGrid();
        ScreenPool exact = ScreenPool.exact(world, sampled, threads, job);
        ScreenPool incremental = ScreenPool.incremental(world, sampled, threads, job);
        boolean movesBlocks = IncrementalSimulation.leavesOutPartsOf(grid);
        WholeSpecCheck wholeSpec = new WholeSpecCheck(placedBuild, world, plans, sampled, job);
        Optional<RepairResult> ofComputer = ProgramSearch.suits(grid, sampled)
                ? new ProgramRepair(placedBuild, plans, sampled, wholeSpec, threads, job)
                        .run(new EditInstructions(placedBuild, grid))
                : Optional.empty();
        if (ofComputer.isPresent()) {
            return ofComputer.get();
        }
        CompletableFuture<FaultLocator> locating = threads.start(() -> new FaultLocator(
                new CandidateGenerator(build, grid, sampled.ports(), sampled.expected(), sampled.supplied()),
                build.box(),
                sampled.terminals(),
                job));
        MachineScreening machine = new MachineScreening(world, sampled, threads, job);
        FailingCases failures = new FailingCases(sampled, exact, incremental, machine, movesBlocks, List.of());
        if (!failures.areConfirmed()) {
            WholeSpecCheck.Judgement asSaved = wholeSpec.judgeAsSaved();
            if (asSaved instanceof WholeSpecCheck.Undecided undecided) {
                return RepairResult.undecided(build, Messages.message("untested", undecided.reason()), List.of());
            }
            if (!(asSaved instanceof WholeSpecCheck.Failed failed)) {
                return RepairResult.needless(build, Messages.message("needless"));
            }
            failures = new FailingCases(
                    sampled, exact, incremental, machine, movesBlocks, List.of(failed.counterexample()));
        }
        FaultLocator locator = WorkerThreads.result(locating);

        CandidateVerifier verifier = new CandidateVerifier(wholeSpec, exact, locator, job);
        CandidateSearch search = new CandidateSearch(failures, locator, verifier, job);
        search.run(build);
        EditInstructions instructions = new EditInstructions(placedBuild, grid);
        if (verifier.repairs().isEmpty()) {
            Message summary = Messages.message(
                    verifier.unproved().isPresent()
                            ? "none.unproved"
                            : job.cancelled() ? "none.cancelled" : job.shouldStop() ? "none.time" : "none.left",
                    search.tried());
            return RepairResult.undecided(
                    build,
                    summary,
                    new SuspectList(instructions, locator).listed(verifier.unproved(), search.partialGains()));
        }
        CandidateVerifier.Verified best = verifier.repairs().get(0);

        return RepairResult.repaired(
                verifier.repairs().stream()
                        .map(repair -> instructions.describe(repair.candidate(), repair.build()))
                        .toList(),
                new SuspectList(instructions, locator)
                        .remaining(
                                best.candidate(),
                                verifier.wantsAlternativesTo(best.candidate()),
                                hint -> search.stillPasses(best.candidate().then(hint)),
                                placedBuild.with(best.build())));
    }
}
