package dev.lamplighter.repair.search;

import dev.lamplighter.block.Kind;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.screen.CandidateScreen;
import dev.lamplighter.repair.screen.SampledCases;
import dev.lamplighter.repair.screen.SpecCase;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.TestResult;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.SimulationDriver;
import dev.lamplighter.verify.run.SpecRunner;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import java.util.List;

/** Makes edits as the game would, and runs the whole spec on the result, as {@code test} does. */
final class WholeSpecCheck {

    /** Up to this many blocks, a spec mostly runs in a moment. */
    private static final int SMALL = 2_000;

    private final PlacedBuild placedBuild;
    private final ReferenceSimulation world;
    private final List<TestPlan> plans;
    private final SampledCases sampled;

    private final Job job;

    /** What the spec makes of a build. */
    sealed interface Judgement {}

    record Passed(Build build) implements Judgement {}

    record Failed(SpecCase counterexample, TestFailure failure, Build build) implements Judgement {}

    record Undecided(Message reason) implements Judgement {}

    WholeSpecCheck(
            PlacedBuild placedBuild, ReferenceSimulation world, List<TestPlan> plans, SampledCases sampled, Job job) {
        this.placedBuild = placedBuild;
        this.world = world;
        this.plans = plans;
        this.sampled = sampled;
        this.job = job;
    }

    /** Whether it costs little to judge more candidates than are needed. */
    boolean isQuick() {
        return placedBuild.build().blockCount() <= SMALL;
    }

    /**
     * Judges the build as it was given. One that never settles may just have a clock, so it fails only if it also does
     * the wrong thing meanwhile.
     */
    Judgement judgeAsSaved() {
        Judgement judgement = run(placedBuild.build(), plans);
        if (!judgement.equals(new Undecided(SimulationDriver.neverSettles()))) {
            return judgement;
        }
        List<TestPlan> timed = plans.stream()
                .map(plan -> SampledCases.waiting(plan, Ticks.SETTLING_LIMIT))
                .toList();
        return run(placedBuild.build(), timed) instanceof Failed failed ? failed : judgement;
    }

    Judgement judge(Candidate candidate) {
        try {
            return run(edited(candidate), plans);
        } catch (UndecidedException e) {
            return new Undecided(e.reason());
        }
    }

    private Build edited(Candidate candidate) {
        ReferenceSimulation copy = world.copy();
        candidate.placements().forEach(placement -> placement.applyTo(copy));
        CandidateScreen.settle(copy);
        // Water that leaves the box would be held by whatever stands round the build, and is no part of its file.
        Box box = placedBuild.build().box();
        Grid grid = copy.copyOfGrid();
        grid.forEach(cell -> {
            if (grid.at(cell).is(Kind.FLUID) && !box.contains(grid.pos(cell))) {
                copy.overwrite(grid.pos(cell), BlockState.AIR);
            }
        });
        Build build = copy.save().build();
        if (!build.box().min().equals(box.min())) {
            // A file counts from its lowest corner, so every position in the spec would be out.
            throw new UndecidedException(Messages.message("outside"));
        }
        return build;
    }

    /** Runs the tests until one fails. */
    private Judgement run(Build build, List<TestPlan> tests) {
        Judgement judgement = new Passed(build);
        for (int test = 0; test < tests.size(); test++) {
            TestResult result = SpecRunner.FIRST_FAILURE.run(tests.get(test).at(placedBuild.with(build)), job);
            if (result.failure().isPresent()) {
                return new Failed(
                        sampled.caseOf(test, result.failure().get()),
                        result.failure().get(),
                        build);
            } else if (!result.passed()) {
                judgement = new Undecided(result.notes().get(0));
            }
        }
        return judgement;
    }
}
