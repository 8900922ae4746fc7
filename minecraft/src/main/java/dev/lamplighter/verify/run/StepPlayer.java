package dev.lamplighter.verify.run;

import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.game.Change;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.items.ItemReport;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.spec.ItemStep;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.failure.FailureBuilder;
import dev.lamplighter.verify.failure.FailureExplainer;
import dev.lamplighter.verify.items.ItemDriver;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.plan.EngineChoice;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.Pinout;
import dev.lamplighter.verify.port.SimulationDriver;
import dev.lamplighter.verify.port.StepExecutor;
import dev.lamplighter.verify.port.StepUnroller;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Plays steps once, and keeps the simulation for the caller to inspect. It starts on the reference engine, and compiles
 * the build after the opening steps, for whatever has been asked to be {@linkplain #watch watched} by then.
 */
public final class StepPlayer {
    private final TestPlan plan;
    private final EngineChoice choice;
    private final Job job;
    private final ReferenceSimulation world;
    private final Set<Pos> watched = new HashSet<>();
    private final Set<Pos> inspected = new HashSet<>();
    private final List<Consumer<Change>> listeners = new ArrayList<>();
    private SimulationDriver driver;
    private boolean chosen;
    private Runnable betweenTicks = () -> {};

    /** Loads the build, and runs nothing yet. It is one attempt of a choice of engine for the plan. */
    public StepPlayer(TestPlan plan, EngineChoice choice, Job job) {
        this.plan = plan;
        this.choice = choice;
        this.job = job;
        this.world = Engine.reference(plan.placedBuild());
        this.driver = new SimulationDriver(world, plan.pinout(), job);
    }

    /** Reports every change at some positions, and perhaps at others. Call it before playing. */
    public void watch(Collection<Pos> positions, Consumer<Change> listener) {
        if (!positions.isEmpty()) {
            watched.addAll(positions);
            listeners.add(listener);
            world.listen(listener);
        }
    }

    /** Makes sure that the simulation will have the whole blocks at some positions. Call it before playing. */
    public void inspect(Collection<Pos> positions) {
        inspected.addAll(positions);
    }

    /** See {@link SimulationDriver#betweenTicks}. */
    public void betweenTicks(Runnable task) {
        betweenTicks = task;
        driver.betweenTicks(task);
    }

    /** The name of the engine that is running now. */
    public String engine() {
        return EngineChoice.nameOf(simulation());
    }

    /** Every block as it now stands, whichever engine has run. It is to be read, and not run. */
    public Simulation world() {
        return EngineChoice.writtenBack(simulation(), world);
    }

    /** What has become of the items, if there is anything to tell. */
    public Optional<ItemReport> items() {
        return ItemDriver.report(simulation(), placedBuild().corner());
    }

    public PlacedBuild placedBuild() {
        return plan.placedBuild();
    }

    /** See {@link TestPlan#notes}. */
    public List<Message> notes() {
        return plan.notes();
    }

    public Pinout pinout() {
        return plan.pinout();
    }

    public SimulationDriver driver() {
        return driver;
    }

    public Simulation simulation() {
        return driver.simulation();
    }

    /**
     * Plays the steps, as far as an {@code expect} that fails.
     *
     * @throws UndecidedException if the job ends, or the build does what is not simulated
     * @throws InexactException if the steps must be played afresh, on the next engine
     */
    public Optional<TestFailure> play() {
        return refusing(() -> {
            int opening = plan.opening().size();
            new StepExecutor(plan.test().steps().subList(0, opening), driver).run();
            compile();
            StepExecutor executor = new StepExecutor(plan.body(), driver);
            int failed = executor.run();
            return failed == StepExecutor.PASSED
                    ? Optional.empty()
                    : failure(opening + failed, executor.failedExpect());
        });
    }

    /**
     * Plays the steps and then lets time run on, asking the breakpoint after every step and every tick. It stops when
     * that is true, when an {@code expect} fails, or when the steps are done and the build has settled.
     */
    public Optional<TestFailure> playUntil(BooleanSupplier breakpoint) {
        return refusing(() -> playSteps(breakpoint));
    }

    private Optional<TestFailure> playSteps(BooleanSupplier breakpoint) {

        List<Step> steps = plan.test().steps();
        int opening = plan.opening().size();
        for (int index = 0; index < steps.size(); index++) {
            if (index == opening) {
                compile();
            }
            StepUnroller unroller = new StepUnroller(List.of(steps.get(index)), driver);
            for (Step step = unroller.next(); step != null; step = unroller.next()) {
                if (step instanceof Step.Wait wait) {
                    waitUntil(breakpoint, wait.ticks());
                } else if (step instanceof ItemStep.Rate rate) {
                    boolean passed = driver.items().play(rate, ticks -> waitUntil(breakpoint, ticks));
                    if (!passed && !breakpoint.getAsBoolean()) {
                        return failure(index, Step.failedAt(step));
                    }
                } else if (step instanceof Step.Settle) {
                    if (!runUntil(breakpoint, Ticks.SETTLING_LIMIT)
                            && !simulation().isSettled()) {
                        driver.settle();
                    }
                } else if (new StepExecutor(List.of(step), driver).run() != StepExecutor.PASSED) {
                    return failure(index, Step.failedAt(step));
                }
                if (breakpoint.getAsBoolean()) {
                    return Optional.empty();
                }
            }
        }
        if (!breakpoint.getAsBoolean()) {
            compile();
            runUntil(breakpoint, Long.MAX_VALUE);
        }
        return Optional.empty();
    }

    private void waitUntil(BooleanSupplier breakpoint, long ticks) {
        long end = simulation().tick() + ticks;
        if (!runUntil(breakpoint, ticks)) {
            driver.advance(end - simulation().tick());
        }
    }

    /** Moves to the engine that is chosen, unless that has been done. */
    private void compile() {
        Simulation compiled = chosen ? world : choice.startWhole(world, watched, inspected);
        chosen = true;
        if (compiled != world) {
            listeners.forEach(compiled::listen);
            driver = new SimulationDriver(compiled, plan.pinout(), job);
            driver.betweenTicks(betweenTicks);
        }
    }

    /** Gives no answer where only the compiled engine is allowed, and it is not exact. */
    private Optional<TestFailure> refusing(Supplier<Optional<TestFailure>> playing) {
        try {
            return playing.get();
        } catch (InexactException e) {
            choice.requireAnother(e);
            throw e;
        }
    }

    private boolean runUntil(BooleanSupplier breakpoint, long limit) {
        for (long ran = 0; ran < limit && !simulation().isSettled(); ran++) {
            driver.checkIn();
            simulation().step(1);
            if (breakpoint.getAsBoolean()) {
                return true;
            }
        }
        return false;
    }

    private Optional<TestFailure> failure(int step, Step.Expect failed) {
        return Optional.of(
                FailureExplainer.explain(new FailureBuilder(plan, driver).ofStep(step, failed), world(), plan));
    }
}
