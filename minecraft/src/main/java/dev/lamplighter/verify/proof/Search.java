package dev.lamplighter.verify.proof;

import dev.lamplighter.text.Message;
import dev.lamplighter.work.Job;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Looks for a failing input: among all of them in order if there is time, and otherwise among {@link Samples}. */
final class Search {
    /** How long a job with no limit is sampled. */
    private static final Duration SAMPLING_TIME = Duration.ofSeconds(60);

    private final InputSpace space;
    private final int batchSize;
    private final Supplier<Function<Batch, Answers>> testers;
    private final Job job;
    private final Message doing;
    private long tried;
    private long failing;
    private long gameTicks;
    private boolean sampled;
    private Optional<BigInteger> counterexample = Optional.empty();
    private Optional<Message> stop = Optional.empty();

    /**
     * Prepares a search.
     *
     * @param testers asked once on each thread
     * @param doing for the line of progress
     */
    Search(InputSpace space, int batchSize, Supplier<Function<Batch, Answers>> testers, Job job, Message doing) {
        this.space = space;
        this.batchSize = (int) Math.min(batchSize, space.size());
        this.testers = testers;
        this.job = job;
        this.doing = doing;
    }

    /**
     * Searches.
     *
     * @param counts whether to go on after the first failure, to count the others
     */
    Findings run(boolean counts, long seed) {
        Pace pace = new Pace(job, space.size());
        relay(
                space.size() / batchSize,
                index -> Batch.counting(space.bits(), index * batchSize, batchSize),
                answers -> (counts || failing == 0) && !pace.isHopeless(tried));
        if (tried < space.size() && failing == 0 && stop.isEmpty()) {
            sample(seed);
        }
        return new Findings(space, tried, failing, counterexample, sampled, stop, gameTicks);
    }

    private void sample(long seed) {
        sampled = true;
        Job sampling = Pace.isUnlimited(job) ? Job.within(SAMPLING_TIME) : job;
        relay(
                Long.MAX_VALUE / batchSize,
                new Samples(space, batchSize, seed)::batch,
                answers -> failing == 0 && !sampling.shouldStop());
        counterexample = counterexample.map(this::shrunk);
        stop = stop.filter(reason -> job.cancelled() || !job.shouldStop());
    }

    private void relay(long count, LongFunction<Batch> batches, Predicate<Answers> goesOn) {
        Supplier<LongFunction<Answers>> workers = () -> {
            Function<Batch, Answers> tester = testers.get();
            return index -> tester.apply(batches.apply(index));
        };
        Relay.run(count, workers, answers -> {
            add(answers);
            return stop.isEmpty() && goesOn.test(answers);
        });
    }

    private void add(Answers answers) {
        tried += answers.answered();
        failing += answers.failing().cardinality();
        gameTicks += answers.gameTicks();
        counterexample = counterexample.or(answers::firstFailing);
        stop = answers.stop();
        job.progress(doing, tried, sampled || space.size() == Long.MAX_VALUE ? 0 : space.size());
    }

    /** Clears a failing input's bits, highest first, for as long as it goes on failing. */
    private BigInteger shrunk(BigInteger failure) {
        Function<Batch, Answers> tester = testers.get();
        BigInteger least = failure;
        BigInteger before;
        do {
            before = least;
            for (int bit = least.bitLength() - 1; bit >= 0 && !job.shouldStop(); bit--) {
                if (least.testBit(bit)) {
                    Batch smaller = Batch.of(space.bits(), List.of(least.clearBit(bit)));
                    least = tester.apply(smaller).firstFailing().orElse(least);
                }
            }
        } while (!least.equals(before));
        return least;
    }
}
