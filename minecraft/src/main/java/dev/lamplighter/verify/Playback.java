package dev.lamplighter.verify;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.input.InputException;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Scenario;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.spec.yaml.Location;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Steps played once on the reference engine, for a user who wants to look at the world that they leave. */
public final class Playback {
    private final Plan plan;
    private final Rig rig;
    private final Job job;

    /**
     * Loads the build, and runs nothing yet.
     *
     * @throws InputException if a port or a step does not fit the build
     */
    public Playback(Site site, List<Port> ports, List<Step> steps, Job job) {
        Pinout pinout = new Pinout(ports, site, steps);
        this.plan = Plan.of(new Scenario(Location.of("steps"), "steps", steps), pinout, site);
        this.rig = new Rig(Engine.reference(site), pinout, job);
        this.job = job;
    }

    public Site site() {
        return plan.site();
    }

    public Pinout pinout() {
        return plan.pinout();
    }

    public Rig rig() {
        return rig;
    }

    public Simulation simulation() {
        return rig.simulation();
    }

    /**
     * Plays the steps, as far as an {@code expect} that fails.
     *
     * @throws UndecidedException if the job ends, or the build does what is not simulated
     */
    public Optional<Failure> play() {
        int failed = new Script(plan.test().steps(), rig).run();
        return failed == Script.PASSED ? Optional.empty() : failure(failed);
    }

    /**
     * Plays the steps and then lets time run on, asking the breakpoint after every step and every tick. It stops when
     * that is true, when an {@code expect} fails, or when the steps are done and the build has settled.
     */
    public Optional<Failure> playUntil(BooleanSupplier breakpoint) {
        List<Step> steps = plan.test().steps();
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            if (step instanceof Step.Wait wait) {
                long end = simulation().tick() + wait.ticks();
                if (!runUntil(breakpoint, wait.ticks())) {
                    rig.advance(end - simulation().tick());
                }
            } else if (step instanceof Step.Settle) {
                if (!runUntil(breakpoint, Ticks.PATIENCE) && !simulation().isSettled()) {
                    rig.settle();
                }
            } else if (new Script(List.of(step), rig).run() != Script.PASSED) {
                return failure(index);
            }
            if (breakpoint.getAsBoolean()) {
                return Optional.empty();
            }
        }
        if (!breakpoint.getAsBoolean()) {
            runUntil(breakpoint, Long.MAX_VALUE);
        }
        return Optional.empty();
    }

    private boolean runUntil(BooleanSupplier breakpoint, long limit) {
        for (long ran = 0; ran < limit && !simulation().isSettled(); ran++) {
            Deadline.check(job);
            simulation().step(1);
            if (breakpoint.getAsBoolean()) {
                return true;
            }
        }
        return false;
    }

    private Optional<Failure> failure(int step) {
        return Optional.of(Inquest.explain(new Postmortem(plan, rig).ofStep(step), simulation(), site()));
    }
}
