package dev.lamplighter.work;

import dev.lamplighter.text.Message;
import java.time.Duration;
import java.util.function.Consumer;

/** The deadline, progress and cancelling of a long search. Safe to share between threads. */
public final class Job {
    /** A century: long enough, and far from overflowing. */
    private static final Duration FOR_EVER = Duration.ofDays(36_500);

    private final long start = System.nanoTime();
    private final Duration limit;
    private final Consumer<Progress> listener;
    private volatile boolean cancelled;

    /**
     * How far a search has come.
     *
     * @param doing what it is doing now
     * @param done how many units of work are done
     * @param total how many there are, or 0 if that is unknown
     */
    public record Progress(Message doing, long done, long total) {}

    private Job(Duration limit, Consumer<Progress> listener) {
        this.limit = limit.compareTo(FOR_EVER) < 0 ? limit : FOR_EVER;
        this.listener = listener;
    }

    /** Returns a job that stops only when cancelled. */
    public static Job unlimited() {
        return within(FOR_EVER);
    }

    /** Returns a job whose time starts now. */
    public static Job within(Duration limit) {
        return within(limit, progress -> {});
    }

    /** Returns a job whose time starts now, and whose progress goes to a listener on any of the search's threads. */
    public static Job within(Duration limit, Consumer<Progress> listener) {
        return new Job(limit, listener);
    }

    /** Asks the search to stop soon, with the best that it has. */
    public void cancel() {
        cancelled = true;
    }

    /** Returns true once {@link #cancel} has been called. */
    public boolean cancelled() {
        return cancelled;
    }

    /** Returns true once the job is cancelled or out of time. */
    public boolean shouldStop() {
        return cancelled || System.nanoTime() - start >= limit.toNanos();
    }

    /** Returns the time since the job was made. */
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    /** Returns the time left; zero once the job should stop. */
    public Duration remaining() {
        Duration left = limit.minus(elapsed());
        return cancelled || left.isNegative() ? Duration.ZERO : left;
    }

    /** Tells the listener how far the search has come; {@code total} is 0 if unknown. */
    public void progress(Message doing, long done, long total) {
        listener.accept(new Progress(doing, done, total));
    }
}
