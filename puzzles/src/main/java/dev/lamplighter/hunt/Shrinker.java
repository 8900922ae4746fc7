package dev.lamplighter.hunt;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Makes a failing case smaller until no reduction of it fails. Any verdict counts as failing.
 *
 * @param <C> the puzzle's type of case
 */
final class Shrinker<C extends Case<C>> {
    private final Judge<C> judge;

    private final BooleanSupplier timeIsUp;

    Shrinker(Judge<C> judge, BooleanSupplier timeIsUp) {
        this.judge = judge;
        this.timeIsUp = timeIsUp;
    }

    /** Starts from the smallest stock case that fails, which reductions alone might never reach. */
    Trial<C> shrink(Trial<C> failure, List<C> stock) {
        List<C> smaller = stock.stream()
                .filter(given -> improves(given, failure))
                .sorted(Case.BY_SIZE)
                .toList();
        return reduce(
                judge.firstFailure(Words.message("doing.smaller"), smaller).orElse(failure));
    }

    Trial<C> reduce(Trial<C> failure) {
        Trial<C> best = failure;
        // Going on from the last reduction that worked, not from the top, keeps a large case from taking square time.
        int from = 0;
        while (true) {
            Judge.Sweep<C> sweep = tryReductions(best, from);
            if (sweep.stopper().isEmpty()) {
                return best;
            }
            best = sweep.stopper().get();
            from += sweep.index();
        }
    }

    private Judge.Sweep<C> tryReductions(Trial<C> failure, int from) {
        List<Supplier<Optional<C>>> reductions = failure.given().reductions();
        return judge.sweep(
                Words.message("doing.shrinking", failure.given().size()[0]),
                reductions.size(),
                index -> timeIsUp.getAsBoolean()
                        ? Optional.empty()
                        : reductions
                                .get((from + index) % reductions.size())
                                .get()
                                .filter(c -> improves(c, failure)),
                Trial::failed);
    }

    private boolean improves(C candidate, Trial<C> failure) {
        return Case.BY_SIZE.compare(candidate, failure.given()) < 0 && candidate.asFairAs(failure.given());
    }
}
