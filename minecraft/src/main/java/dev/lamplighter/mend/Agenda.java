package dev.lamplighter.mend;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Shares out the work among tasks that may each be too long to finish. Every lane has a fixed share, so no crowd of
 * guesses at a second fault can starve the search for a single one; within a lane, tasks get work by their weights.
 * Work is counted in moves and not in time, so the same input takes the same course on any machine.
 */
final class Agenda {
    /** The kinds of task, with their shares. */
    enum Lane {
        ONE_FAULT(0.55),
        MORE_FAULTS(0.35),
        /** One fault again, on the reference engine, in case the sketch misleads. */
        SECOND_OPINION(0.1);

        private final double share;

        Lane(double share) {
            this.share = share;
        }
    }

    /** Something to be done a batch at a time. */
    interface Task {
        int DONE = -1;

        /** Returns the work done, or {@link #DONE} if there was none left. */
        int advance();
    }

    /** What a task is taken to have had before its first batch, so that light ones start late. */
    private static final int HANDICAP = 300;

    private record Entry(Task task, double weight, long work, long number) {
        double turn() {
            return (work + HANDICAP) / weight;
        }
    }

    private final Map<Lane, Queue<Entry>> queues = new EnumMap<>(Lane.class);
    private final long[] work = new long[Lane.values().length];
    private long added;

    void add(Lane lane, Task task, double weight) {
        queue(lane).add(new Entry(task, weight, 0, added++));
    }

    /** How many tasks there have been. */
    long added() {
        return added;
    }

    /** Runs the batch whose turn it is, and returns false if all tasks are done. */
    boolean advance() {
        Optional<Lane> next = Arrays.stream(Lane.values())
                .filter(lane -> !queue(lane).isEmpty())
                .min(Comparator.comparingDouble(lane -> work[lane.ordinal()] / lane.share));
        next.ifPresent(lane -> {
            Entry entry = queue(lane).remove();
            int done = entry.task().advance();
            if (done != Task.DONE) {
                work[lane.ordinal()] += done;
                queue(lane).add(new Entry(entry.task(), entry.weight(), entry.work() + done, entry.number()));
            }
        });
        return next.isPresent();
    }

    private Queue<Entry> queue(Lane lane) {
        return queues.computeIfAbsent(
                lane,
                unused -> new PriorityQueue<>(
                        Comparator.comparingDouble(Entry::turn).thenComparingLong(Entry::number)));
    }
}
