package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.block.Kind;
import dev.lamplighter.verify.Deadline;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.TestVerdict;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.proof.Equivalence;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Shortens the repeaters of a critical path one after another, and keeps each setting that does no harm: the same
 * outputs, no slower, as fast a stream, and no new glitch. What is kept must then be proved equivalent to the build.
 */
final class RepeaterSearch {
    private final DelaySurvey original;
    private final TimedBuild build;
    private final InputSequence stream;
    private final Throughput throughput;
    private final Job job;

    RepeaterSearch(DelaySurvey original, InputSequence stream, Throughput throughput) {
        this.original = original;
        this.build = original.runner.build;
        this.stream = stream;
        this.throughput = throughput;
        job = original.runner.job;
    }

    /** The repeaters on a path that are set to more than 1. */
    static List<Pos> candidates(CriticalPath path, Build build) {
        return path.blocks().stream()
                .filter(pos -> Kind.of(build.get(pos)) == Kind.REPEATER
                        && build.get(pos).getInt("delay") > 1)
                .toList();
    }

    /**
     * Tries some repeaters, each from the shortest setting up.
     *
     * @throws UndecidedException if the time ends before the check does
     */
    Optional<ShorterRepeaters> shorten(List<Pos> repeaters) {
        List<ShorterRepeaters.Setting> kept = new ArrayList<>();
        Optional<DelaySurvey> best = Optional.empty();
        for (Pos pos : repeaters) {
            job.progress(message("doing.repeaters"), repeaters.indexOf(pos), repeaters.size());
            int from = build.plan.placedBuild().build().get(pos).getInt("delay");
            for (int to = 1; to < from; to++) {
                kept.add(new ShorterRepeaters.Setting(pos, from, to));
                Optional<DelaySurvey> changed = unlessBroken(() -> screen(kept));
                if (changed.isPresent()) {
                    best = changed;
                    break;
                }
                kept.remove(kept.size() - 1);
            }
        }
        return best.flatMap(survey -> unlessBroken(() -> confirm(survey, kept)));
    }

    /** The quick checks, which most harmful settings fail. */
    private Optional<DelaySurvey> screen(List<ShorterRepeaters.Setting> settings) {
        PlacedBuild placed = build.plan.placedBuild();
        Build.Builder changed = placed.build().toBuilder();
        settings.forEach(
                setting -> changed.set(setting.pos(), changed.get(setting.pos()).with("delay", setting.to())));
        TestPlan plan = build.plan.at(placed.with(changed.build()));
        DelaySurvey survey = new DelaySurvey(new ChangeRunner(new TimedBuild(plan, build.engine, job), job));
        if (!stream.isKeptUp(survey.runner, throughput)) {
            return Optional.empty();
        }
        original.slowest().forEach(survey::add);
        new ChangeSearch(survey).sample(TimeShare.of(job, 8));
        return Optional.of(survey).filter(this::isNoWorse);
    }

    private Optional<ShorterRepeaters> confirm(DelaySurvey survey, List<ShorterRepeaters.Setting> settings) {
        Certainty certainty = TimingAnalysis.measure(survey).certainty();
        stream.requireNoMemory(survey);
        if (!isNoWorse(survey)) {
            return Optional.empty();
        }
        TestVerdict same = Equivalence.of(build.plan, survey.runner.build.plan, build.engine, job)
                .verdict();
        if (same == TestVerdict.UNDECIDED) {
            Deadline.check(job);
        }
        return same == TestVerdict.PASSED
                ? Optional.of(new ShorterRepeaters(List.copyOf(settings), survey.delay(), certainty))
                : Optional.empty();
    }

    private boolean isNoWorse(DelaySurvey survey) {
        return IntStream.range(0, survey.outputs())
                .allMatch(output -> survey.delay(output) <= original.delay(output)
                        && (survey.glitch(output).isEmpty()
                                || original.glitch(output).isPresent()));
    }

    /** A setting may give the build a memory or a clock, which ends its run. */
    private <T> Optional<T> unlessBroken(Supplier<Optional<T>> check) {
        try {
            return check.get();
        } catch (UndecidedException broken) {
            Deadline.check(job);
            return Optional.empty();
        }
    }
}
