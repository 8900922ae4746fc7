package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.engine.compiled.CompiledCircuit;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.verify.Deadline;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Runs changes of a build's inputs, on the fastest engine that is exact for it. A change starts from the build at rest
 * with its first input, and sets the second within one game tick. For one thread.
 */
final class ChangeRunner {
    final TimedBuild build;
    final Job job;

    private SignalPorts ports;
    private boolean compiled;

    ChangeRunner(TimedBuild build, Job job) {
        this.build = build;
        this.job = job;
        compiled = build.netlist().isPresent();
        Simulation simulation = build.netlist()
                .<Simulation>map(netlist -> CompiledCircuit.of(netlist).start())
                .orElseGet(build::reference);
        ports = build.ports(simulation, job);
    }

    /**
     * Makes one change.
     *
     * @throws UndecidedException if the build does not settle, or shows that it has memory
     */
    Response run(InputChange change) {
        Response response = play(signals -> {
            signals.restAt(change.from());
            return new Response(signals, change.to());
        });
        byte[] direct = outputs(change.to());
        if (!Arrays.equals(direct, response.after)) {
            throw new UndecidedException(message(
                    "memory",
                    build.inputs.print(change.to()),
                    build.print(direct),
                    build.print(response.after),
                    build.inputs.print(change.from())));
        }
        return response;
    }

    /** The settled outputs for an input that is the build's first. */
    byte[] outputs(BigInteger input) {
        return play(signals -> {
            signals.restAt(input);
            return signals.read();
        });
    }

    /** Runs a script that begins with {@link SignalPorts#restAt}; again if the compiled engine gives up part way. */
    <T> T play(Function<SignalPorts, T> script) {
        Deadline.check(job);
        try {
            return script.apply(ports);
        } catch (InexactException e) {
            build.requireFallBack(e.reason());
            compiled = false;
            ports = build.ports(build.reference(), job);
            return script.apply(ports);
        }
    }

    /** The slowest engine that has been needed. */
    Engine engineUsed() {
        return compiled ? Engine.COMPILED : Engine.REFERENCE;
    }
}
