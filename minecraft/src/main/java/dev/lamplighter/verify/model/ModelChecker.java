package dev.lamplighter.verify.model;

import static dev.lamplighter.verify.Messages.message;

import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.engine.compiled.CompiledCircuit;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.state.Explorable;
import dev.lamplighter.spec.TestCase;
import dev.lamplighter.verify.StateCounts;
import dev.lamplighter.verify.Stopwatch;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.TestResult;
import dev.lamplighter.verify.TestVerdict;
import dev.lamplighter.verify.claim.SymbolicGivenClaim;
import dev.lamplighter.verify.failure.FailureExplainer;
import dev.lamplighter.verify.plan.Compilation;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.SimulationDriver;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Decides a model, or a claim over names.
 *
 * @param explains whether a failure is explained by a chain of blocks
 * @param thorough whether a claim's failing values are counted, and a failure is played again on the reference engine
 * @param snapshotBytes the memory for the snapshots of states that wait their turn
 */
public record ModelChecker(TestPlan plan, boolean explains, boolean thorough, Job job, long snapshotBytes) {
    /** A failure that was found in time is played again even if the time has since run out, for at least this long. */
    private static final Duration REPLAY_TIME = Duration.ofSeconds(10);

    public ModelChecker(TestPlan plan, boolean explains, boolean thorough, Job job) {
        this(plan, explains, thorough, job, StateSearch.SNAPSHOT_BYTES);
    }

    /**
     * If the compiled engine gives up, even in the middle of the search, the reference engine starts again.
     *
     * @throws UndecidedException if only a compiled engine will do and none is exact, or the test cannot even start
     */
    public TestResult decide(Engine engine) {
        if (engine != Engine.REFERENCE) {
            try {
                Netlist netlist = Compilation.netlist(plan);
                return decide(Engine.COMPILED, CompiledCircuit.of(netlist).start(), Optional.of(netlist));
            } catch (InexactException e) {
                if (engine == Engine.COMPILED) {
                    throw new UndecidedException(e.reason());
                }
            }
        }
        return decide(Engine.REFERENCE, Engine.reference(plan), Optional.empty());
    }

    private TestResult decide(Engine engine, Explorable simulation, Optional<Netlist> netlist) {
        Stopwatch watch = Stopwatch.start();
        Moves moves = new Moves(plan);
        MoveRunner first = new MoveRunner(moves, new SimulationDriver(simulation.copy(), plan.pinout(), job));
        boolean started = first.start(null);
        RunnerPool pool = new RunnerPool(plan, moves, first, job);
        Conclusion found = started ? search(pool, netlist) : failedToStart();
        TestResult result = new TestResult(
                        plan.test().name(),
                        found.verdict(),
                        engine.toString(),
                        first.tick() + pool.gameTicks(),
                        watch.seconds(),
                        Optional.empty(),
                        found.notes(),
                        found.inputs())
                .withStates(found.states());
        return found.failure()
                .map(sequence -> withFailure(result, new Counterexample(plan, moves, sequence), simulation))
                .orElse(result);
    }

    private Conclusion search(RunnerPool pool, Optional<Netlist> netlist) {
        return plan.test() instanceof TestCase.Model model
                ? new ModelSearch(pool, model, snapshotBytes).run()
                : new ValueSearch(pool, () -> netlist.flatMap(compiled -> SymbolicGivenClaim.of(plan, compiled)))
                        .run(((TestCase.GivenClaim) plan.test()).tries(), thorough);
    }

    private static Conclusion failedToStart() {
        return new Conclusion(
                TestVerdict.FAILED,
                Optional.of(List.of()),
                List.of(),
                Optional.empty(),
                Optional.of(new StateCounts(0, 0, 0, false)));
    }

    /** {@code unused} is a simulation of the engine that found the failure, which has not yet run. */
    private TestResult withFailure(TestResult result, Counterexample counterexample, Simulation unused) {
        if (!thorough) {
            return result.withFailure(counterexample.play(unused, Job.unlimited()));
        }
        try {
            Simulation reference = Engine.reference(plan);
            TestFailure failure = counterexample.play(
                    reference, job.remaining().compareTo(REPLAY_TIME) > 0 ? job : Job.within(REPLAY_TIME));
            return result.withFailure(explains ? FailureExplainer.explain(failure, reference, plan) : failure);
        } catch (UndecidedException tooLong) {
            return result.withFailure(counterexample.play(unused, Job.unlimited()))
                    .withNote(message("model.unconfirmed"));
        }
    }
}
