package dev.lamplighter.judge.hunt;

import dev.lamplighter.judge.problem.JudgeCase;
import dev.lamplighter.judge.problem.JudgedRun;
import dev.lamplighter.judge.problem.ParallelJudge;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Makes a failing case smaller until no reduction of it fails. Any verdict counts as failing.
 *
 * @param <C> the problem's type of case
 */
public final class Shrinker<C extends JudgeCase<C>> {
    private final ParallelJudge<C> judge;

    private final BooleanSupplier timeIsUp;

    public Shrinker(ParallelJudge<C> judge, BooleanSupplier timeIsUp) {
        this.judge = judge;
        this.timeIsUp = timeIsUp;
    }

    /** Starts from the smallest designed case that fails, which reductions alone might never reach. */
    JudgedRun<C> shrink(JudgedRun<C> failure, List<C> designedCases) {
        List<C> smaller = designedCases.stream()
                .filter(given -> improves(given, failure))
                .sorted(JudgeCase.BY_SIZE)
                .toList();
        return reduce(
                judge.firstFailure(Messages.message("doing.smaller"), smaller).orElse(failure));
    }

    public JudgedRun<C> reduce(JudgedRun<C> failure) {
        JudgedRun<C> best = failure;
        // Resuming at the last reduction that worked, not at the first, avoids quadratic time on a large case.
        int from = 0;
        while (!timeIsUp.getAsBoolean()) {
            ParallelJudge.Sweep<C> sweep = tryReductions(best, from);
            if (sweep.stoppedBy().isEmpty()) {
                break;
            }
            best = sweep.stoppedBy().get();
            from += sweep.index();
        }
        return best;
    }

    private ParallelJudge.Sweep<C> tryReductions(JudgedRun<C> failure, int from) {
        List<Supplier<Optional<C>>> reductions = failure.given().reductions();
        return judge.sweep(
                Messages.message("doing.shrinking", failure.given().size()[0]),
                reductions.size(),
                index -> timeIsUp.getAsBoolean()
                        ? Optional.empty()
                        : reductions
                                .get((from + index) % reductions.size())
                                .get()
                                .filter(c -> improves(c, failure)),
                JudgedRun::failed);
    }

    private boolean improves(C candidate, JudgedRun<C> failure) {
        return JudgeCase.BY_SIZE.compare(candidate, failure.given()) < 0 && candidate.asStrictAs(failure.given());
    }
}
