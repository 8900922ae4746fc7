package dev.lamplighter.verify.proof;

import static dev.lamplighter.verify.proof.Wording.WORDS;

import dev.lamplighter.spec.Port;
import dev.lamplighter.text.Message;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers batches of inputs. For one thread. */
final class Tester {
    private final Apparatus apparatus;
    private final Runner runner;
    private final Job job;
    private final @Nullable Slowest slowest;

    /** Given a {@link Slowest}, it offers that every input which it runs alone. */
    Tester(Apparatus apparatus, Job job, @Nullable Slowest slowest) {
        this.apparatus = apparatus;
        this.runner = new Runner(apparatus, job);
        this.job = job;
        this.slowest = slowest;
    }

    Answers answer(Batch inputs) {
        Batch outputs = new Batch(apparatus.outputs().bits(), inputs.size());
        BitSet failing = new BitSet();
        long ticks = 0;
        int lane = 0;
        try {
            for (; lane < inputs.size(); lane++) {
                BigInteger input = inputs.number(lane);
                Runner.Run run = slowest == null ? runner.run(input) : runner.run(input, slowest);
                failing.set(lane, !run.holds());
                ticks += run.trial().ticks();
                for (Port port : apparatus.outputs().ports()) {
                    outputs.set(
                            lane,
                            apparatus.outputs().offset(port),
                            port.width(),
                            run.trial().read(port));
                }
            }
            return new Answers(inputs, inputs.size(), failing, outputs, ticks, Optional.empty());
        } catch (UndecidedException e) {
            Message reason = blame(e.reason(), inputs.number(lane));
            return new Answers(inputs, lane, failing.get(0, lane), outputs, ticks, Optional.of(reason));
        }
    }

    private Message blame(Message reason, BigInteger input) {
        return job.shouldStop() || apparatus.inputs().bits() == 0
                ? reason
                : WORDS.message("stuck", reason, apparatus.inputs().print(input));
    }
}
