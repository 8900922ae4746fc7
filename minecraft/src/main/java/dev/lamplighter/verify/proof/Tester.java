package dev.lamplighter.verify.proof;

import static dev.lamplighter.verify.proof.Wording.WORDS;

import dev.lamplighter.spec.Port;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.Deadline;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers batches of inputs: in the lanes if there are any, and then one by one where they leave doubt. For one thread. */
final class Tester {
    private final Apparatus apparatus;
    private final Function<Batch, Lanes.Result> lanes;
    private final long laneTicks;
    private final Runner runner;
    private final Job job;
    private final @Nullable Slowest slowest;

    /** Given a {@link Slowest}, it offers that every input which it runs alone. */
    Tester(Apparatus apparatus, Job job, @Nullable Slowest slowest) {
        this.apparatus = apparatus;
        this.lanes = apparatus.lanes().map(Lanes::answerer).orElse(this::allInDoubt);
        this.laneTicks = apparatus.lanes().map(Lanes::ticks).orElse(0L);
        this.runner = new Runner(apparatus, job);
        this.job = job;
        this.slowest = slowest;
    }

    Answers answer(Batch inputs) {
        Lanes.Result result = lanes.apply(inputs);
        BitSet doubt = result.doubt();
        long ticks = 0;
        int lane = 0;
        Optional<Message> stop = Optional.empty();
        try {
            Deadline.check(job);
            for (lane = doubt.nextSetBit(0); lane >= 0; lane = doubt.nextSetBit(lane + 1)) {
                ticks += runAlone(inputs.number(lane), lane, result) - laneTicks;
            }
            lane = inputs.size();
        } catch (UndecidedException e) {
            stop = Optional.of(blame(e.reason(), inputs.number(lane)));
        }
        return new Answers(
                inputs, lane, result.failing().get(0, lane), result.outputs(), ticks + lane * laneTicks, stop);
    }

    /** Puts one lane of a result right, and returns how many game ticks that took. */
    private long runAlone(BigInteger input, int lane, Lanes.Result result) {
        Runner.Run run = slowest == null ? runner.run(input) : runner.run(input, slowest);
        result.failing().set(lane, !run.holds());
        for (Port port : apparatus.outputs().ports()) {
            result.outputs()
                    .set(
                            lane,
                            apparatus.outputs().offset(port),
                            port.width(),
                            run.trial().read(port));
        }
        return run.trial().ticks();
    }

    private Lanes.Result allInDoubt(Batch inputs) {
        BitSet all = new BitSet();
        all.set(0, inputs.size());
        return new Lanes.Result(all, new BitSet(), new Batch(apparatus.outputs().bits(), inputs.size()));
    }

    private Message blame(Message reason, BigInteger input) {
        return job.shouldStop() || apparatus.inputs().bits() == 0
                ? reason
                : WORDS.message("stuck", reason, apparatus.inputs().print(input));
    }
}
