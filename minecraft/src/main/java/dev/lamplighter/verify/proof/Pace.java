package dev.lamplighter.verify.proof;

import dev.lamplighter.verify.Stopwatch;
import dev.lamplighter.work.Job;
import java.time.Duration;

/** Tells, from the speed so far, whether a pass over every input is worth going on with. */
final class Pace {
    /** What a job with no limit is allowed for such a pass. */
    private static final Duration A_DAY = Duration.ofDays(1);

    private final Job job;
    private final long total;
    private final Stopwatch watch = Stopwatch.start();

    Pace(Job job, long total) {
        this.job = job;
        this.total = total;
    }

    static boolean isUnlimited(Job job) {
        return job.remaining().toDays() > 3650;
    }

    /**
     * Whether the rest cannot be done in time. The first inputs run far slower than the later ones, before the code is
     * warm, so the estimate is trusted only in proportion to the time used, and wholly from half time on.
     */
    boolean isHopeless(long done) {
        double used = watch.seconds();
        double left =
                isUnlimited(job) ? A_DAY.toSeconds() - used : job.remaining().toNanos() / 1e9;
        double trust = Math.min(1, 2 * used / (used + left));
        return done < total && trust * used * (total - done) / done > left;
    }
}
