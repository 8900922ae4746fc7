package dev.lamplighter.verify;

import static dev.lamplighter.verify.Wording.WORDS;

import dev.lamplighter.spec.Port;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Decides a claim by trying its inputs one by one, from the smallest. */
final class Prover {
    private Prover() {}

    static TestResult decide(Plan plan, Engine engine, Job job) {
        return engine.run(plan, (simulation, chosen) -> tryAll(plan, new Trial(plan, simulation, job), chosen, job));
    }

    private static TestResult tryAll(Plan plan, Trial trial, Engine engine, Job job) {
        List<Port> varied = plan.varied();
        BigInteger total =
                BigInteger.ONE.shiftLeft(varied.stream().mapToInt(Port::width).sum());
        Stopwatch watch = Stopwatch.start();
        long ticks = 0;
        long tried = 0;
        try {
            for (; BigInteger.valueOf(tried).compareTo(total) < 0; tried++) {
                Deadline.check(job);
                boolean holds = trial.holds(input(varied, tried));
                ticks += trial.ticks();
                if (!holds) {
                    return TestResult.of(plan, engine.toString(), ticks, watch.seconds(), Optional.of(trial.failure()));
                }
            }
        } catch (UndecidedException e) {
            return TestResult.undecided(plan, engine.toString(), ticks, watch.seconds(), e.reason())
                    .noting(WORDS.message("unfinished", tried, total));
        }
        return TestResult.of(plan, engine.toString(), ticks, watch.seconds(), Optional.empty())
                .noting(WORDS.message("proved", tried));
    }

    /** The input with a number: its bits, lowest first, are those of the ports in order. */
    private static List<BigInteger> input(List<Port> varied, long number) {
        BigInteger[] values = new BigInteger[varied.size()];
        BigInteger rest = BigInteger.valueOf(number);
        for (int i = 0; i < values.length; i++) {
            Port port = varied.get(i);
            BigInteger range = BigInteger.ONE.shiftLeft(port.width());
            BigInteger bits = rest.mod(range);
            values[i] = bits.compareTo(port.max()) > 0 ? bits.subtract(range) : bits;
            rest = rest.shiftRight(port.width());
        }
        return List.of(values);
    }
}
