package dev.lamplighter.repair.search;

import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.locate.CandidateGroup;
import dev.lamplighter.repair.locate.CriticalGates;
import dev.lamplighter.repair.locate.FaultLocator;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Build;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One search for the fewest edits after which a failing build passes its spec. */
final class CandidateSearch {
    /** Where blocks or items move a candidate is slow to try, so a single fault gets this many times its usual share. */
    private static final double ONE_FAULT_IN_MACHINE = 4;

    /** Where no one gate can make a case pass, one edit seldom will. */
    private static final double ONE_FAULT_WITHOUT_CRITICAL_GATE = 0.3;

    /** A hint of this score is tried before any time goes on finding critical gates. */
    private static final double STRONG = 0.5;

    /** Once a candidate passes the sample, how long alternatives are looked for: near it, and again elsewhere. */
    private static final Duration FOR_ALTERNATIVES = Duration.ofMillis(800);

    /** With a repair in hand, how long one with fewer edits is looked for. */
    private static final Duration FOR_FEWER = Duration.ofSeconds(4);

    private final FailingCases failures;
    private final FaultLocator locator;
    private final CandidateVerifier verifier;
    private final CandidateFilter filter;
    private final Job job;
    private final TaskScheduler scheduler = new TaskScheduler();
    private final CombinationSearch combinations;

    CandidateSearch(FailingCases failures, FaultLocator locator, CandidateVerifier verifier, Job job) {
        this.failures = failures;
        this.locator = locator;
        this.verifier = verifier;
        this.filter = new CandidateFilter(failures, job);
        this.job = job;
        this.combinations = new CombinationSearch(
                failures, locator, verifier, new RepairMinimiser(failures, locator, filter, verifier), scheduler, job);
    }

    /** Searches until the verifier has the best repair, the job ends, or there is nothing left to try. */
    void run(Build build) {
        failures.incremental().ifPresent(this::followHints);
        if (mayImprove()) {
            locator.addFindings(build);
            scheduleTasks();
        }
        work("progress.trying", () -> verifier.repairs().isEmpty());
        Duration enough = job.elapsed().plus(FOR_FEWER);
        work("progress.fewer", () -> mayImprove() && job.elapsed().compareTo(enough) < 0);
    }

    private boolean mayImprove() {
        return verifier.cost() > 1 && !verifier.isSure();
    }

    /** Whether a repair with some further edits passes the first cases. */
    boolean stillPasses(Candidate edits) {
        return filter.passesFirst(failures.root(), edits);
    }

    long tried() {
        return filter.tried() + combinations.tried();
    }

    /** The candidates that make some failing cases pass, and no passing case fail. */
    List<SuspectList.PartialGain> partialGains() {
        return combinations.partialGains();
    }

    private void work(String doing, BooleanSupplier wanted) {
        while (wanted.getAsBoolean() && !job.shouldStop() && scheduler.advance()) {
            job.progress(Messages.message(doing), tried(), 0);
        }
    }

    private void followHints(PartialRepair partial) {
        List<CandidateGroup> strong = locator.hinted().stream()
                .filter(group -> group.score() >= STRONG)
                .toList();
        List<Candidate> survivors = filter.survivors(
                new CandidateCursor(partial, List.of(), strong),
                verifier.maxEdits(),
                job.remaining().dividedBy(8));
        verifyWithAlternatives(partial, survivors, () -> new CandidateCursor(partial, List.of(), locator.all()));
    }

    private void scheduleTasks() {
        job.progress(Messages.message("progress.locating"), 0, 0);
        Optional<PartialRepair> incremental = failures.incremental();
        incremental.ifPresent(partial -> locator.addCriticalGates(CriticalGates.IN_FULL.find(
                partial.pool, partial.made, partial.failing(), job.remaining().dividedBy(6))));
        if (failures.isMachine()) {
            scheduler.favour(TaskScheduler.Category.ONE_FAULT, ONE_FAULT_IN_MACHINE);
            PartialRepair root = failures.root();
            locator.addRuns(
                    root.pool.screen(root.made),
                    root.order(),
                    failures.machine().of(root.order()));
        } else if (locator.critical().isEmpty() && failures.trustsIncremental()) {
            scheduler.favour(TaskScheduler.Category.ONE_FAULT, ONE_FAULT_WITHOUT_CRITICAL_GATE);
        }
        List<CandidateGroup> ranked = locator.all();
        scheduler.add(
                TaskScheduler.Category.ONE_FAULT, TaskScheduler.lazily(() -> solving(failures.root(), ranked)), 1);
        combinations.start(failures.isMachine() ? failures.root() : incremental.orElseGet(failures::root), ranked);
        if (failures.isMachine()) {
            scheduler.add(
                    TaskScheduler.Category.ONE_FAULT,
                    TaskScheduler.lazily(
                            () -> solving(failures.root(), failures.machine().withResets(ranked, locator))),
                    0.5);
        }
        if (failures.trustsIncremental() || failures.isMachine()) {
            TaskScheduler.Task again = TaskScheduler.lazily(() -> solving(failures.exactRoot(), ranked));
            scheduler.add(
                    TaskScheduler.Category.ON_REFERENCE,
                    () -> verifier.repairs().isEmpty() && again.advance(),
                    1);
        }
        if (!failures.trustsIncremental()) {
            incremental.ifPresent(
                    partial -> scheduler.add(TaskScheduler.Category.ONE_FAULT, solving(partial, ranked), 2));
        }
    }

    /** The task of finding one correction that leaves no case failing. */
    private TaskScheduler.Task solving(PartialRepair root, List<CandidateGroup> ranked) {
        CandidateCursor cursor = new CandidateCursor(root, List.of(), ranked);
        return () -> {
            if (cursor.isDone()) {
                return false;
            }
            verifyWithAlternatives(root, filter.survivors(cursor, verifier.maxEdits()), () -> cursor);
            return true;
        };
    }

    /** Looks for alternatives to some candidates before any is verified, so that the most plausible one wins. */
    private void verifyWithAlternatives(
            PartialRepair root, List<Candidate> survivors, Supplier<CandidateCursor> elsewhere) {
        Map<Candidate, Boolean> verdicts = new HashMap<>();
        Predicate<Candidate> passes = candidate -> !job.shouldStop()
                && !verifier.isJudged(candidate)
                && verdicts.computeIfAbsent(
                        candidate, unused -> locator.isSure(candidate) || filter.passesAll(root, candidate));
        Candidate first = survivors.stream()
                .sorted(verifier.preference())
                .filter(passes)
                .findFirst()
                .orElse(null);
        if (first == null) {
            return;
        }
        List<Candidate> alternatives = new ArrayList<>(survivors);
        if (verifier.wantsAlternativesTo(first)) {
            Duration time =
                    Collections.min(List.of(FOR_ALTERNATIVES, job.remaining().dividedBy(10)));
            alternatives.addAll(filter.survivors(
                    new CandidateCursor(root, locator.insteadOf(root.made, first), List.of()), first.cost(), time));
            alternatives.addAll(filter.survivors(
                    elsewhere.get(), verifier.maxEdits(), locator.isSure(first) ? time.dividedBy(8) : time));
        }
        verifier.judge(root, alternatives, passes);
    }
}
