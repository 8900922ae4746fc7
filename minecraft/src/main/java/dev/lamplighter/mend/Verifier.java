package dev.lamplighter.mend;

import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.mend.move.Move;
import dev.lamplighter.mend.screen.Case;
import dev.lamplighter.mend.screen.Exam;
import dev.lamplighter.mend.screen.Screen;
import dev.lamplighter.mend.screen.Threads;
import dev.lamplighter.spec.TestCase;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.Engine;
import dev.lamplighter.verify.Plan;
import dev.lamplighter.verify.Site;
import dev.lamplighter.verify.SpecRunner;
import dev.lamplighter.verify.TestResult;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Build;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Makes edits as the game would, and runs the whole spec on the result: claims on every input, steps block by block. */
final class Verifier {

    private static final SpecRunner REFERENCE = new SpecRunner(Engine.REFERENCE, 1, false, false);

    private final Site site;
    private final ReferenceSimulation world;
    private final List<Plan> plans;
    private final Exam exam;
    private final Threads threads;
    private final Job job;

    /** What the spec makes of a build. */
    sealed interface Judgement {}

    record Passed(Build build) implements Judgement {}

    record Failed(Case counterexample) implements Judgement {}

    record Undecided(Message reason) implements Judgement {}

    Verifier(Site site, ReferenceSimulation world, List<Plan> plans, Exam exam, Threads threads, Job job) {
        this.site = site;
        this.world = world;
        this.plans = plans;
        this.exam = exam;
        this.threads = threads;
        this.job = job;
    }

    Judgement judge(Move move) {
        try {
            return judge(move.cost() == 0 ? site.build() : edited(move));
        } catch (UndecidedException e) {
            return new Undecided(e.reason());
        }
    }

    private Build edited(Move move) {
        ReferenceSimulation copy = world.copy();
        move.placements().forEach(placement -> placement.applyTo(copy));
        Screen.settle(copy);
        return copy.save().build();
    }

    private Judgement judge(Build build) {
        CompletableFuture<Judgement> steps = threads.start(() -> run(build, TestCase.Scenario.class, REFERENCE));
        Judgement claims = run(build, TestCase.Claim.class, SpecRunner.HASTY);
        Judgement scenarios = Threads.result(steps);
        return claims instanceof Failed || scenarios instanceof Passed ? claims : scenarios;
    }

    private Judgement run(Build build, Class<? extends TestCase> kind, SpecRunner runner) {
        Judgement judgement = new Passed(build);
        for (int test = 0; test < plans.size(); test++) {
            if (kind.isInstance(plans.get(test).test())) {
                TestResult result = runner.run(plans.get(test).at(site.with(build)), job);
                if (result.failure().isPresent()) {
                    return new Failed(exam.caseOf(test, result.failure().get()));
                }
                judgement = result.passed()
                        ? judgement
                        : new Undecided(result.notes().get(0));
            }
        }
        return judgement;
    }
}
