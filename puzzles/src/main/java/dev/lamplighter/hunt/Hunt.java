package dev.lamplighter.hunt;

import dev.lamplighter.hunt.Outcome.Counterexample;
import dev.lamplighter.hunt.program.Program;
import dev.lamplighter.work.Job;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * One hunt: the first case that fails, shrunk and diagnosed. The same program and seed give the same outcome on any
 * number of cores.
 *
 * @param <C> the puzzle's type of case
 */
public final class Hunt<C extends Case<C>> {
    public static final int RANDOM_CASES = 600;

    private final Problem<C> problem;
    private final Program program;
    private final Job job;
    private final Map<Stage, List<C>> designed = new EnumMap<>(Stage.class);

    public Hunt(Problem<C> problem, Program program, Job job) {
        this.problem = problem;
        this.program = program;
        this.job = job;
    }

    /** A stage's cases, made when they are needed. */
    private record Batch<C>(int count, IntFunction<C> cases) {}

    /** Tries the designed cases, then random ones. */
    public Outcome search(long seed, int randomCases) {
        long[] seeds = new SplittableRandom(seed).longs(randomCases).toArray();
        Batch<C> random = new Batch<>(randomCases, index -> problem.random(new Random(seeds[index])));
        return follow(
                EnumSet.range(Stage.SAMPLES, Stage.RANDOM),
                stage -> stage == Stage.RANDOM
                        ? random
                        : new Batch<>(designed(stage).size(), designed(stage)::get),
                true);
    }

    /** Tries one saved case. */
    public Outcome retry(C saved, boolean shrink) {
        return follow(Set.of(Stage.SAVED), stage -> new Batch<>(1, index -> saved), shrink);
    }

    private List<C> designed(Stage stage) {
        return designed.computeIfAbsent(stage, problem::designed);
    }

    private Outcome follow(Set<Stage> stages, Function<Stage, Batch<C>> batches, boolean shrink) {
        Map<Stage, Integer> tried = new EnumMap<>(Stage.class);
        Set<String> seen = new HashSet<>();
        try (Judge<C> judge = new Judge<>(program, job)) {
            for (Stage stage : stages) {
                Batch<C> batch = batches.apply(stage);
                Judge.Sweep<C> sweep = judge.sweep(
                        Words.message("doing.trying", stage.title()),
                        batch.count(),
                        index -> Optional.of(batch.cases().apply(index)),
                        Trial::failed);
                for (Trial<C> trial : sweep.trials()) {
                    if (seen.add(trial.given().input())) {
                        tried.merge(stage, 1, Integer::sum);
                    }
                }
                if (sweep.stopper().isPresent()) {
                    return new Outcome(
                            tried,
                            Optional.empty(),
                            Optional.of(study(judge, sweep.stopper().get(), shrink)));
                }
                if (sweep.trials().size() < batch.count()) {
                    return new Outcome(tried, Optional.of(stage), Optional.empty());
                }
            }
        }
        return new Outcome(tried, Optional.empty(), Optional.empty());
    }

    private Counterexample study(Judge<C> judge, Trial<C> first, boolean shrink) {
        List<C> stock = Stream.of(Stage.SAMPLES, Stage.TINY, Stage.BOUNDARIES, Stage.SMALL)
                .flatMap(stage -> designed(stage).stream())
                .toList();
        // A failure that needs a thousand parts can be shrunk for ever, and the diagnosis is worth more.
        Duration forDiagnosis = job.remaining().dividedBy(3);
        BooleanSupplier timeIsUp = () -> job.shouldStop() || job.remaining().compareTo(forDiagnosis) < 0;
        Trial<C> smallest = shrink ? new Shrinker<>(judge, timeIsUp).shrink(first, stock) : first;
        boolean minimal = shrink && !timeIsUp.getAsBoolean();
        return new Counterexample(smallest, minimal, diagnose(judge, smallest));
    }

    private Diagnosis diagnose(Judge<C> judge, Trial<C> failure) {
        Optional<Diagnosis.Cause> slip = new Slips<>(judge, program, job, designed(Stage.SAMPLES)).behind(failure);
        if (slip.isPresent()) {
            return new Diagnosis(List.of(slip.get()), 0, true);
        }
        return new Diagnoser<>(judge, problem, job, failure).diagnose();
    }
}
