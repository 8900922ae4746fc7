package dev.lamplighter.mend;

import dev.lamplighter.mend.move.Move;
import dev.lamplighter.mend.screen.Case;
import dev.lamplighter.work.Job;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Sifts a sweep's moves for those that leave no case failing. */
final class Sieve {
    /** A move that the sketch fails only after this many cases is asked about again on the reference engine. */
    private static final int NEAR_MISS = 10;

    private static final int IDLE = -2;
    private static final int PASSED = -1;

    private final Symptoms symptoms;
    private final Finals finals;
    private final Job job;
    private long tried;

    Sieve(Symptoms symptoms, Finals finals, Job job) {
        this.symptoms = symptoms;
        this.finals = finals;
        this.job = job;
    }

    long tried() {
        return tried;
    }

    /** The survivors of as much of a sweep as there is time for. */
    List<Move> sift(Sweep sweep, int dearest, Duration time) {
        Duration end = job.elapsed().plus(time);
        List<Move> survivors = new ArrayList<>();
        while (!sweep.isDone() && !job.shouldStop() && job.elapsed().compareTo(end) < 0) {
            survivors.addAll(sift(sweep, dearest));
        }
        return survivors;
    }

    /**
     * The survivors of a sweep's next batch.
     *
     * @param dearest the most edits that a move may have, with the stage's own
     */
    List<Move> sift(Sweep sweep, int dearest) {
        Stage stage = sweep.stage;
        List<Case> order = List.copyOf(stage.order());
        List<Move> survivors = new ArrayList<>();
        for (Sweep.Tried<Integer> one :
                sweep.advance(dearest, (screen, move) -> screen.fit(move) ? screen.firstFailing(order) : IDLE)) {
            tried++;
            int failed = one.result();
            if (failed > 0) {
                stage.promote(order.get(failed));
            }
            boolean nearMiss = failed >= NEAR_MISS && symptoms.isSketched(stage);
            if (failed == PASSED || nearMiss) {
                Move whole = stage.made.then(one.move());
                if (!finals.isJudged(whole) && (!nearMiss || symptoms.passesExactly(whole, order.get(failed)))) {
                    survivors.add(one.move());
                }
            }
        }
        return survivors;
    }
}
