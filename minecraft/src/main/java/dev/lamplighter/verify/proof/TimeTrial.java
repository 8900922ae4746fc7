package dev.lamplighter.verify.proof;

import static dev.lamplighter.verify.proof.Wording.WORDS;

import dev.lamplighter.verify.Deadline;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;

/**
 * Finds the slowest input among those that the lanes answered. The lanes tell how late each may change an output, and
 * only one that could beat the slowest so far is run alone, to see if it does.
 */
final class TimeTrial {
    private final Apparatus apparatus;
    private final Lanes.Timing timing;
    private final Slowest slowest;
    private final Job job;
    private final int batchSize;
    private long done;

    TimeTrial(Apparatus apparatus, Lanes lanes, Slowest slowest, Job job) {
        this.apparatus = apparatus;
        this.timing = lanes.timing();
        this.slowest = slowest;
        this.job = job;
        batchSize = (int) Math.min(timing.batchSize(), apparatus.inputs().size());
    }

    /** Returns whether there was time to make sure of the slowest. */
    boolean run() {
        long total = apparatus.inputs().size();
        Pace pace = Pace.of(job);
        try {
            Relay.run(total / batchSize, this::worker, size -> {
                done += size;
                job.progress(WORDS.message("settling.doing"), done, total);
                return !isUnbeatableFrom(done) && !pace.isHopeless(done, total - done);
            });
        } catch (UndecidedException outOfTime) {
            return false;
        }
        return done == total || isUnbeatableFrom(done);
    }

    private boolean isUnbeatableFrom(long input) {
        return timing.ticks().isEmpty() || timing.ticks().get(0) <= slowest.toBeat(BigInteger.valueOf(input));
    }

    private LongFunction<Integer> worker() {
        Function<Batch, IntFunction<BitSet>> timer = timing.timer();
        Runner runner = new Runner(apparatus, job);
        return index -> {
            Deadline.check(job);
            long first = index * batchSize;
            if (!isUnbeatableFrom(first)) {
                race(first, timer.apply(Batch.counting(apparatus.inputs().bits(), first, batchSize)), runner);
            }
            return batchSize;
        };
    }

    /** The latest go first, as they leave the fewest others in the running. */
    private void race(long first, IntFunction<BitSet> changing, Runner runner) {
        BitSet timed = new BitSet();
        for (int index = 0; index < timing.ticks().size(); index++) {
            long tick = timing.ticks().get(index);
            BitSet lanes = tick > slowest.toBeat(BigInteger.valueOf(first)) ? changing.apply(index) : new BitSet();
            lanes.andNot(timed);
            for (int lane = lanes.nextSetBit(0); lane >= 0; lane = lanes.nextSetBit(lane + 1)) {
                BigInteger input = BigInteger.valueOf(first + lane);
                if (tick <= slowest.toBeat(input)) {
                    return;
                }
                runner.run(input, slowest);
                timed.set(lane);
            }
        }
    }
}
