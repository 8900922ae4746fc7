package dev.lamplighter.repair.search;

import dev.lamplighter.repair.BuildEdits;
import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.RepairResult;
import dev.lamplighter.repair.advice.EditInstructions;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.candidate.Correction;
import dev.lamplighter.repair.program.ProgramSearch;
import dev.lamplighter.repair.screen.CandidateScreen;
import dev.lamplighter.repair.screen.SampledCases;
import dev.lamplighter.repair.screen.WorkerThreads;
import dev.lamplighter.report.Finding;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Build;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Repairs a computer one fault at a time. Each {@link ProgramSearch} takes the first test that fails, and the next goes on
 * from a correction that gets the spec further.
 */
final class ProgramRepair {
    private static final int MOST_FAULTS = 12;

    private final PlacedBuild placedBuild;
    private final List<TestPlan> plans;
    private final SampledCases sampled;
    private final WholeSpecCheck wholeSpec;
    private final WorkerThreads threads;
    private final Job job;
    private Candidate made = CandidateScreen.UNTOUCHED;
    private List<Finding> suspects = List.of();
    private final List<Finding> partial = new ArrayList<>();
    private long tried;

    ProgramRepair(
            PlacedBuild placedBuild,
            List<TestPlan> plans,
            SampledCases sampled,
            WholeSpecCheck wholeSpec,
            WorkerThreads threads,
            Job job) {
        this.placedBuild = placedBuild;
        this.plans = plans;
        this.sampled = sampled;
        this.wholeSpec = wholeSpec;
        this.threads = threads;
        this.job = job;
    }

    /** Nothing, if the build's first failure is not of a test of steps that the incremental engine fails too. */
    Optional<RepairResult> run(EditInstructions instructions) {
        WholeSpecCheck.Judgement judgement = wholeSpec.judgeAsSaved();
        if (judgement instanceof WholeSpecCheck.Passed) {
            return Optional.of(RepairResult.needless(placedBuild.build(), Messages.message("needless")));
        }
        while (judgement instanceof WholeSpecCheck.Failed failed && partial.size() < MOST_FAULTS) {
            Optional<WholeSpecCheck.Judgement> next = correctOne(failed);
            if (next.isEmpty()) {
                break;
            }
            judgement = next.get();
        }
        if (judgement instanceof WholeSpecCheck.Passed passed) {
            return Optional.of(RepairResult.repaired(List.of(fewest(passed, instructions)), List.of()));
        }
        String why = job.cancelled() ? "none.cancelled" : job.shouldStop() ? "none.time" : "none.left";
        return Optional.of(RepairResult.undecided(placedBuild.build(), Messages.message(why, tried), suspects))
                .filter(unused -> tried > 0 || !suspects.isEmpty());
    }

    /** Adds a correction to those made, and returns what the spec then makes of the build. */
    private Optional<WholeSpecCheck.Judgement> correctOne(WholeSpecCheck.Failed failed) {
        if (sampled.isInput(failed.counterexample()) || job.shouldStop()) {
            return Optional.empty();
        }
        job.progress(Messages.message("progress.locating"), 0, 0);
        int test = failed.counterexample().test();
        Optional<ProgramSearch> search = ProgramSearch.of(
                plans.get(test).at(placedBuild.with(failed.build())), failed.failure(), sampled, threads, job);
        return search.flatMap(started -> {
            Optional<WholeSpecCheck.Judgement> next = find(started, test);
            tried += started.tried();
            suspects = next.isPresent() ? List.copyOf(partial) : started.suspects(partial);
            return next;
        });
    }

    private Optional<WholeSpecCheck.Judgement> find(ProgramSearch search, int test) {
        while (search.hasNext() && !job.shouldStop()) {
            job.progress(Messages.message("progress.trying"), tried + search.tried(), 0);
            List<Candidate> passing = search.next();
            for (Candidate candidate : passing) {
                job.progress(Messages.message("progress.verifying"), 0, 0);
                WholeSpecCheck.Judgement judgement = wholeSpec.judge(made.then(candidate));
                if (judgement instanceof WholeSpecCheck.Passed
                        || (judgement instanceof WholeSpecCheck.Failed later
                                && later.counterexample().test() > test
                                && search.isSure(candidate))) {
                    return Optional.of(keep(candidate, search, judgement));
                }
            }
            Optional<Candidate> gain = search.sureGain();
            if (gain.isPresent()) {
                return Optional.of(keep(gain.get(), search, wholeSpec.judge(made.then(gain.get()))));
            }
        }
        return Optional.empty();
    }

    private WholeSpecCheck.Judgement keep(
            Candidate candidate, ProgramSearch search, WholeSpecCheck.Judgement judgement) {
        made = made.then(candidate);
        partial.add(search.asSuspect(candidate));
        return judgement;
    }

    /** Leaves out any correction that a later one has made needless. */
    private BuildEdits fewest(WholeSpecCheck.Passed passed, EditInstructions instructions) {
        Build repaired = passed.build();
        List<Correction> all = made.corrections();
        for (Correction earlier : all.subList(0, all.size() - 1)) {
            if (wholeSpec.judge(made.without(earlier)) instanceof WholeSpecCheck.Passed fewer) {
                made = made.without(earlier);
                repaired = fewer.build();
            }
        }
        return instructions.describe(made, repaired);
    }
}
