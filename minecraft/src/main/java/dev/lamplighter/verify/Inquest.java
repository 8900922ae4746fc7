package dev.lamplighter.verify;

import dev.lamplighter.diagnose.Scene;
import dev.lamplighter.diagnose.Trail;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Gives a failure the chain behind its first wrong bit. Only the reference engine keeps the blocks for that. */
final class Inquest {
    /** A failure late in a CPU's program takes a compiled engine a moment to find, and the reference engine minutes. */
    private static final Duration REPLAY_TIME = Duration.ofSeconds(10);

    /** The head, and the twelve blocks that it can push. */
    private static final int PISTON_REACH = 13;

    private Inquest() {}

    /** Explains a failure on a reference simulation that still stands where it failed. */
    static Failure explain(Failure failure, Simulation simulation, Site site) {
        return failure.at()
                .flatMap(at -> Role.canBeRead(simulation.block(at).state()) ? Optional.of(at) : piston(at, simulation))
                .map(at -> failure.explained(
                        Trail.of(Scene.of(simulation, site.corner()), at).explanation()))
                .orElse(failure);
    }

    /** Where a door's block is in the wrong place, the question is why the nearest piston aimed at it is as it is. */
    private static Optional<Pos> piston(Pos target, Simulation simulation) {
        for (int distance = 1; distance <= PISTON_REACH; distance++) {
            for (Direction facing : Direction.ALL) {
                Pos pos = target.step(facing.opposite(), distance);
                BlockState state = simulation.block(pos).state();
                if (state.has("extended") && state.get("facing").equals(facing.toString())) {
                    return Optional.of(pos);
                }
            }
        }
        return Optional.empty();
    }

    /** Explains a result's failure, if it has one, by playing it again. */
    static TestResult replay(TestResult result, Plan plan, Job job) {
        Failure failure = result.failure().orElse(null);
        if (failure == null || failure.at().isEmpty() || job.cancelled()) {
            return result;
        }
        List<Step> steps = plan.test() instanceof Claim ? failure.replay() : plan.body();
        try {
            Rig rig = new Rig(Engine.reference(plan), plan.pinout(), Job.within(REPLAY_TIME));
            boolean failedAgain = new Script(steps, rig).run() != Script.PASSED;
            return failedAgain ? result.with(explain(failure, rig.simulation(), plan.site())) : result;
        } catch (UndecidedException tooLong) {
            return result.noting(Wording.WORDS.message("unexplained"));
        }
    }
}
