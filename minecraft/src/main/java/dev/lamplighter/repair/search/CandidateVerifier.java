package dev.lamplighter.repair.search;

import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.locate.FaultLocator;
import dev.lamplighter.repair.screen.CandidateScreen;
import dev.lamplighter.repair.screen.ScreenPool;
import dev.lamplighter.repair.screen.SpecCase;
import dev.lamplighter.text.Message;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Build;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs the whole spec on the best of the candidates that pass the sampled cases, and keeps those that pass it too. */
final class CandidateVerifier {
    private static final int MOST_EDITS = 12;

    /** The most repairs kept: the best, and others. */
    private static final int LISTED = 5;

    /** No further alternative is verified once this much time has gone on them. */
    private static final Duration FOR_OTHERS = Duration.ofMillis(1_500);

    /** A difference in {@linkplain FaultLocator#plausibility plausibility} that is more than noise. */
    private static final double CLEARLY = 0.4;

    private final WholeSpecCheck wholeSpec;
    private final ScreenPool exact;
    private final FaultLocator locator;
    private final Job job;
    private final Set<Object> judged = new HashSet<>();
    private final List<SpecCase> counterexamples = new ArrayList<>();

    private final List<Verified> repairs = new ArrayList<>();
    private @Nullable Unproved unproved;

    /** A repair on which the whole spec has passed. */
    record Verified(Candidate candidate, Build build) {}

    /** A candidate that passed every case tried, though the whole spec could not be decided. */
    record Unproved(Candidate candidate, Message reason) {}

    CandidateVerifier(WholeSpecCheck wholeSpec, ScreenPool exact, FaultLocator locator, Job job) {
        this.wholeSpec = wholeSpec;
        this.exact = exact;
        this.locator = locator;
        this.job = job;
    }

    /** The fewest edits first, and then the most plausible. */
    Comparator<Candidate> preference() {
        return Comparator.comparingInt(Candidate::cost).thenComparingDouble(candidate -> -plausibility(candidate));
    }

    private double plausibility(Candidate candidate) {
        return locator.plausibility(candidate);
    }

    /**
     * Verifies candidates, the best first. A counterexample goes to the front of the cases of the build as saved.
     *
     * @param screened a quicker test, which a candidate must pass first
     */
    void judge(PartialRepair root, List<Candidate> candidates, Predicate<Candidate> screened) {
        Duration enough = job.elapsed().plus(job.remaining());
        for (Candidate candidate :
                candidates.stream().distinct().sorted(preference()).toList()) {
            if (job.elapsed().compareTo(enough) > 0 || job.shouldStop()) {
                return;
            }

            boolean first = candidate.cost() < cost();
            if ((first || isWorthListing(candidate))
                    && screened.test(candidate)
                    && judged.add(locator.identity(candidate))
                    && verify(root, candidate)
                    && first) {
                enough = job.elapsed().plus(FOR_OTHERS);
            }
        }
    }

    /**
     * A repair with more edits than the best is worth listing only if it is clearly more plausible. Two at one place
     * are enough to show that the spec leaves a setting open.
     */
    private boolean isWorthListing(Candidate candidate) {
        long here = repairs.stream()
                .filter(repair -> repair.candidate().places().equals(candidate.places()))
                .count();
        return repairs.size() < LISTED
                && wantsAlternativesTo(repairs.get(0).candidate())
                && here < 2
                && (candidate.cost() == cost()
                        || plausibility(candidate) > plausibility(repairs.get(0).candidate()) + CLEARLY);
    }

    boolean isJudged(Candidate whole) {
        return judged.contains(locator.identity(whole));
    }

    /** The most edits that a repair may have and still be of interest. */
    int maxEdits() {
        return Math.min(MOST_EDITS, cost() - 1);
    }

    /** Whether there is a repair, and the clues leave little doubt of any of its corrections. */
    boolean isSure() {
        return !repairs.isEmpty() && locator.isSure(repairs.get(0).candidate());
    }

    /** In a large build each alternative takes as long to verify as the repair, so a sure repair goes without. */
    boolean wantsAlternativesTo(Candidate candidate) {
        return wholeSpec.isQuick() || !locator.isSure(candidate);
    }

    /** The number of edits in the best repair so far, or {@link Integer#MAX_VALUE} if there is none. */
    int cost() {
        return repairs.isEmpty()
                ? Integer.MAX_VALUE
                : repairs.get(0).candidate().cost();
    }

    /** The best first. */
    List<Verified> repairs() {
        return repairs;
    }

    /** The cases, not in the sample, on which the whole spec has failed a candidate. */
    List<SpecCase> counterexamples() {
        return counterexamples;
    }

    Optional<Unproved> unproved() {
        return Optional.ofNullable(unproved);
    }

    private boolean verify(PartialRepair root, Candidate candidate) {
        CandidateScreen screen = exact.screen(CandidateScreen.UNTOUCHED);
        if (!screen.apply(candidate) || screen.firstFailing(counterexamples) >= 0) {
            return false;
        }
        job.progress(Messages.message("progress.verifying"), 0, 0);
        WholeSpecCheck.Judgement judgement = wholeSpec.judge(candidate);
        if (judgement instanceof WholeSpecCheck.Passed passed) {
            repairs.add(new Verified(candidate, passed.build()));
            repairs.sort(Comparator.comparing(Verified::candidate, preference()));
            return true;
        }
        if (judgement instanceof WholeSpecCheck.Failed failed) {
            counterexamples.add(0, failed.counterexample());
            root.promote(failed.counterexample());
        } else if (judgement instanceof WholeSpecCheck.Undecided undecided && unproved == null) {
            unproved = new Unproved(candidate, undecided.reason());
        }
        return false;
    }
}
