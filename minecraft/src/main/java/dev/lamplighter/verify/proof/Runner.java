package dev.lamplighter.verify.proof;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.netlist.InexactException;
import dev.lamplighter.spec.Port;
import dev.lamplighter.verify.Deadline;
import dev.lamplighter.verify.Engine;
import dev.lamplighter.verify.Trial;
import dev.lamplighter.work.Job;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs inputs one at a time, each on the fastest engine that is exact for it. For one thread. */
final class Runner {
    /** So many runs cost about what it does to compile for speed. */
    private static final int BRIEF = 200;

    private final Apparatus apparatus;
    private final List<Port> varied;
    private final Job job;
    private @Nullable Trial usual;
    private @Nullable Trial reference;
    private long runs;

    /**
     * How one input came out.
     *
     * @param trial stands at the moment of judgement until the next run
     */
    record Run(boolean holds, Trial trial) {}

    Runner(Apparatus apparatus, Job job) {
        this.apparatus = apparatus;
        this.varied = apparatus.plan().varied();
        this.job = job;
    }

    Run run(BigInteger input) {
        return run(input, Trial.UNTIMED);
    }

    /** Runs an input, and times it as far as is needed to tell whether it is the slowest. */
    Run run(BigInteger input, Slowest slowest) {
        Run run = run(input, slowest.toBeat(input));
        slowest.offer(input, run.trial().lastChange());
        return run;
    }

    private Run run(BigInteger input, long timedAfter) {
        Deadline.check(job);
        List<BigInteger> values = new ArrayList<>(varied.size());
        varied.forEach(port -> values.add(apparatus.inputs().value(port, input)));
        try {
            Trial trial = usual();
            return new Run(trial.holds(values, timedAfter), trial);
        } catch (InexactException e) {
            apparatus.fallBack(e);
            if (reference == null) {
                reference = trial(Engine.reference(apparatus.plan()));
            }
            return new Run(reference.holds(values, timedAfter), reference);
        }
    }

    private Trial usual() {
        if (usual == null) {
            usual = trial(apparatus.startBriefly());
        }
        if (++runs == BRIEF) {
            usual = apparatus.startInEarnest().map(this::trial).orElse(usual);
        }
        return usual;
    }

    private Trial trial(Simulation simulation) {
        return new Trial(apparatus.plan(), simulation, job);
    }
}
