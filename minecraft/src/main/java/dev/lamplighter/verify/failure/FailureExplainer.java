package dev.lamplighter.verify.failure;

import static dev.lamplighter.verify.Messages.message;

import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.explain.BlockExplanation;
import dev.lamplighter.diagnose.explain.PistonFinder;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.spec.TestCase.Scenario;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.TestResult;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.plan.EngineChoice;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.PortRole;
import dev.lamplighter.verify.port.SimulationDriver;
import dev.lamplighter.verify.port.StepExecutor;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Pos;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Adds to a failure the chain of blocks that explains its first wrong bit. That needs the reference engine's blocks.
 */
public final class FailureExplainer {
    /**
     * The limit for a replay. A failure that a compiled engine finds in a moment can take the reference engine minutes.
     */
    private static final Duration REPLAY_TIME = Duration.ofSeconds(10);

    /** A replay keeps the whole build, so it may also take this many times as long as the test did. */
    private static final int SLOWDOWN = 5;

    /** The reference engine plays this many game ticks in less time than compiling takes. */
    private static final long SHORT_RUN = 200;

    private FailureExplainer() {}

    /** Explains a failure on a reference simulation that still stands where it failed. */
    public static TestFailure explain(TestFailure failure, Simulation simulation, TestPlan plan) {
        return withChain(ChangedBlockNotes.notePort(failure, simulation, plan), simulation, plan);
    }

    private static TestFailure withChain(TestFailure failure, Simulation simulation, TestPlan plan) {
        Pos at = failure.at().orElse(null);
        if (at == null) {
            return failure;
        }
        Set<Pos> outputs = plan.pinout().outputs().stream()
                .flatMap(port -> port.positions().stream())
                .collect(Collectors.toSet());
        InspectedBuild build =
                InspectedBuild.of(simulation, plan.placedBuild().corner()).withOutputs(outputs);
        if (failure.mismatches().stream()
                .anyMatch(wrong -> wrong.ofContents() && wrong.at().equals(failure.at()))) {
            return BlockExplanation.ofContents(build, at)
                    .map(failure::explained)
                    .orElse(failure);
        }
        // A door's block has no state to explain, so the piston that should have moved it is explained.
        Optional<Pos> subject = PortRole.canBeRead(simulation.block(at).state())
                ? Optional.of(at)
                : PistonFinder.responsibleFor(build, at);
        return subject.map(
                        pos -> failure.explained(BlockExplanation.of(build, pos).explanation()))
                .orElse(failure);
    }

    /** Explains a result's failure, if it has one, by playing it again. */
    public static TestResult replay(TestResult result, TestPlan plan, Job job) {
        TestFailure failure = result.failure().orElse(null);
        if (failure == null || failure.at().isEmpty() || job.cancelled()) {
            return result;
        }
        TestPlan again = plan.test() instanceof Claim claim
                ? new TestPlan(
                        plan.placedBuild(), plan.pinout(), new Scenario(claim.where(), claim.name(), failure.replay()))
                : plan;
        try {

            Duration limit = REPLAY_TIME.plusSeconds((long) (SLOWDOWN * result.seconds()));
            boolean compiles = failure.tick() > SHORT_RUN && !result.engine().equals(Engine.REFERENCE.toString());
            EngineChoice choice = new EngineChoice(again, compiles ? Engine.AUTO : Engine.REFERENCE);
            return choice.untilExact(() -> whereItFails(again, choice, limit))
                    .map(world -> result.withFailure(explain(failure, world, plan)))
                    .orElse(result);
        } catch (UndecidedException tooLong) {
            return result.withNote(message("unexplained"));
        }
    }

    /** Plays a test, and gives the world as it stands where the test fails. */
    private static Optional<Simulation> whereItFails(TestPlan plan, EngineChoice choice, Duration limit) {
        ReferenceSimulation world = Engine.reference(plan);
        Simulation run = choice.startWhole(world, Set.of(), Set.of());
        SimulationDriver driver = new SimulationDriver(run, plan.pinout(), Job.within(limit));
        return new StepExecutor(plan.body(), driver).run() == StepExecutor.PASSED
                ? Optional.empty()
                : Optional.of(EngineChoice.writtenBack(run, world));
    }
}
