package dev.lamplighter.verify.run;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.items.ItemReport;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.input.InputException;
import dev.lamplighter.spec.Spec;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.HeldInputs;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.Stopwatch;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.TestResult;
import dev.lamplighter.verify.failure.FailureBuilder;
import dev.lamplighter.verify.failure.FailureExplainer;
import dev.lamplighter.verify.items.ItemDriver;
import dev.lamplighter.verify.model.ModelChecker;
import dev.lamplighter.verify.model.Moves;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.plan.EngineChoice;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.SimulationDriver;
import dev.lamplighter.verify.port.StepExecutor;
import dev.lamplighter.verify.proof.Prover;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Runs tests. It keeps no state, so threads may share one.
 *
 * @param repeat how many times each test is run afresh, for timing
 * @param explains whether a failure is explained by a chain of blocks, and items are reported, which each take a pass over the whole build
 * @param thorough whether a claim's failing inputs are counted and its slowest is found
 */
public record SpecRunner(Engine engine, int repeat, boolean explains, boolean thorough) {
    /** Once, on the fastest exact engine, with failures explained. */
    public static final SpecRunner DEFAULT = new SpecRunner(Engine.AUTO, 1, true);

    /** For a search, which needs only the verdict or the first failure, quickly. */
    public static final SpecRunner FIRST_FAILURE = new SpecRunner(Engine.AUTO, 1, false, false);

    /** A thorough runner. */
    public SpecRunner(Engine engine, int repeat, boolean explains) {
        this(engine, repeat, explains, true);
    }

    /**
     * Runs all of a spec's tests, within one job.
     *
     * @throws InputException if the spec does not fit the build; then nothing is run
     */
    public List<TestResult> run(Spec spec, PlacedBuild placedBuild, Job job) {
        return TestPlan.of(spec, placedBuild).stream()
                .map(plan -> run(plan, job))
                .toList();
    }

    /** Runs one test. If the job ends first, or the build does what is not simulated, the result is undecided. */
    public TestResult run(TestPlan plan, Job job) {
        TestResult result = decide(plan, job);
        for (Message note : plan.notes()) {
            result = result.withNote(note);
        }
        return result;
    }

    private TestResult decide(TestPlan plan, Job job) {
        try {
            if (Moves.areIn(plan.test())) {
                return repeated(plan, () -> new ModelChecker(plan, explains, thorough, job).decide(engine));
            }
            TestResult result = plan.test() instanceof Claim
                    ? repeated(plan, () -> Prover.decide(plan, engine, thorough, job))
                    : scenario(plan, job);
            boolean explainedInPlace =
                    !(plan.test() instanceof Claim) && result.engine().equals(Engine.REFERENCE.toString());
            return explains && !explainedInPlace ? FailureExplainer.replay(result, plan, job) : result;
        } catch (UndecidedException e) {
            return TestResult.undecided(
                    plan.test().name(),
                    (engine == Engine.AUTO ? Engine.REFERENCE : engine).toString(),
                    0,
                    0,
                    e.reason());
        }
    }

    private TestResult repeated(TestPlan plan, Supplier<TestResult> once) {
        TestResult result = once.get();
        for (int done = 1; done < repeat && result.passed(); done++) {
            result = once.get().plusTimeOf(result);
        }
        result = HeldInputs.noteOn(plan.test()).map(result::withNote).orElse(result);
        return result.passed()
                ? HeldInputs.noteOnUnset(plan.test(), plan.pinout().inputs())
                        .map(result::withNote)
                        .orElse(result)
                : result;
    }

    private TestResult scenario(TestPlan plan, Job job) {
        EngineChoice choice = new EngineChoice(plan, engine);
        return choice.untilExact(() -> steps(plan, choice.start(), job));
    }

    private TestResult steps(TestPlan plan, Simulation simulation, Job job) {
        String chosen = EngineChoice.nameOf(simulation);
        SimulationDriver driver = new SimulationDriver(simulation, plan.pinout(), job);
        StepExecutor executor = new StepExecutor(plan.body(), driver);
        Simulation.Snapshot start = repeat > 1 ? simulation.snapshot() : null;
        long earlierTicks = 0;
        Stopwatch watch = Stopwatch.start();
        try {
            int failed = executor.run();
            for (int done = 1; start != null && done < repeat && failed == StepExecutor.PASSED; done++) {
                earlierTicks += simulation.tick();
                simulation.restore(start);
                failed = executor.run();
            }
            double seconds = watch.seconds();
            Optional<TestFailure> failure = failed == StepExecutor.PASSED
                    ? Optional.empty()
                    : Optional.of(new FailureBuilder(plan, driver)
                            .ofStep(plan.opening().size() + failed, executor.failedExpect()));
            if (explains && simulation instanceof ReferenceSimulation) {
                failure = failure.map(found -> FailureExplainer.explain(found, simulation, plan));
            }
            TestResult result = TestResult.of(
                            plan.test().name(), chosen, earlierTicks + simulation.tick(), seconds, failure)
                    .withItems(items(plan, simulation));
            for (Message rate : driver.items().measuredRates(plan.placedBuild().corner())) {
                result = result.withNote(rate);
            }
            return result;
        } catch (UndecidedException e) {
            return TestResult.undecided(
                            plan.test().name(), chosen, earlierTicks + simulation.tick(), watch.seconds(), e.reason())
                    .withItems(items(plan, simulation));
        }
    }

    private Optional<ItemReport> items(TestPlan plan, Simulation simulation) {
        return explains ? ItemDriver.report(simulation, plan.placedBuild().corner()) : Optional.empty();
    }
}
