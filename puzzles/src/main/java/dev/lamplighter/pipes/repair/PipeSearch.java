package dev.lamplighter.pipes.repair;

import dev.lamplighter.report.Repair.Status;
import dev.lamplighter.work.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The search for a map's best repair, which keeps the best so far for when it is stopped. */
public final class PipeSearch {
    private final Plan plan;
    private final Job job;
    private final Consumer<Cost> onBetter;
    private Status status = Status.UNPROVED;
    private byte @Nullable [] best;
    private byte @Nullable [] rival;
    private Cost cost = new Cost(Integer.MAX_VALUE, 0);

    private PipeSearch(Plan plan, Job job, Consumer<Cost> onBetter) {
        this.plan = plan;
        this.job = job;
        this.onBetter = onBetter;
    }

    /** Searches until the answer is proved or the job stops. */
    public static PipeSearch run(Plan plan, Job job, Consumer<Cost> onBetter) {
        PipeSearch search = new PipeSearch(plan, job, onBetter);
        try {
            search.prove();
        } catch (CancellationException stopped) {
            // The fields hold what was known by then.
        }
        return search;
    }

    public Status status() {
        return status;
    }

    /** Returns the shapes of the best repair found. */
    public Optional<byte[]> best() {
        return Optional.ofNullable(best);
    }

    /** Returns the shapes of another repair that is just as good. */
    public Optional<byte[]> rival() {
        return Optional.ofNullable(rival);
    }

    private void prove() {
        List<Cut> cuts = new ArrayList<>();
        while (status == Status.UNPROVED) {
            Attempt attempt = new Attempt(plan, cuts, this::consider, job);
            if (!attempt.minimiseChanges()) {
                status = Status.IMPOSSIBLE;
                return;
            }
            attempt.minimiseAdditions().ifPresent(shapes -> {
                best = shapes;
                status = Status.OPTIMAL;
                rival = attempt.rivalOf(shapes).orElse(null);
                status = rival == null ? Status.UNIQUE : Status.TIED;
            });
        }
    }

    private void consider(Strands strands) {
        byte[] shapes = strands.routeAlone();
        Cost found = plan.costOf(shapes);
        if (found.isBelow(cost)) {
            best = shapes;
            cost = found;
            onBetter.accept(found);
        }
    }
}
