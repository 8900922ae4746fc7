package dev.lamplighter.judge.folder;

import dev.lamplighter.judge.problem.Judgement;
import dev.lamplighter.judge.program.BuiltProgram;
import dev.lamplighter.judge.program.JudgeVerdict;
import dev.lamplighter.judge.program.OutputEscapes;
import dev.lamplighter.judge.program.ProgramRun;
import dev.lamplighter.judge.program.RunLimits;
import dev.lamplighter.judge.program.RunnableProgram;
import dev.lamplighter.work.Job;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Judges outputs by a problem's checker and right solutions, and blames no program where those are in doubt. */
final class OutputJudge {
    /** The exit codes with which testlib rejects an output. Any other means that the checker itself has failed. */
    private static final Set<Integer> REJECTED = Set.of(1, 2, 4, 7, 8);

    private static final Pattern LINE_END = Pattern.compile("(?<![ \\t\\r])[ \\t\\r]*+\\n");

    private final ProblemPrograms programs;
    private final SkippedInputs skipped;
    private final Job job;
    private final MemoizedSupplier<List<BuiltProgram>> otherRights;
    private final MemoizedSupplier<Optional<RunnableProgram>> sanitisedRight;

    /**
     * Many right solutions read past an array and never use what they read. So the sanitised build has no say if it
     * fails on ordinary cases too, and nor has a right solution that fails a sample here.
     */
    OutputJudge(ProblemPrograms programs, Supplier<List<TextCase>> ordinary, SkippedInputs skipped, Job job) {
        this.programs = programs;
        this.skipped = skipped;
        this.job = job;

        // One that differs on a generated case may be the only right one, so it keeps its say.
        this.otherRights = new MemoizedSupplier<>(() -> programs.otherRights(job)
                .filter(right -> ordinary.get().stream()
                        .noneMatch(given -> given.source().isEmpty() && disputes(right, given)))
                .toList());
        this.sanitisedRight = new MemoizedSupplier<>(() -> programs.right()
                .sanitised(job)
                .filter(right -> ordinary.get().stream().noneMatch(given -> disputes(right, given))));
    }

    Optional<Judgement> judge(TextCase given, ProgramRun run) {
        return compare(given, run)
                .filter(judgement -> judgement.verdict() == JudgeVerdict.AC || isFair(given, judgement.verdict()));
    }

    /** Returns the verdict that the answer and the checker give, or nothing if the checker fails. */
    Optional<Judgement> compare(TextCase given, ProgramRun run) {
        if (!run.endedWell()) {
            return Optional.of(new Judgement(run.verdict(given.answer()), ""));
        }
        boolean same = plain(run.output()).equals(plain(given.answer()));
        if (same || programs.checker().isEmpty()) {
            return Optional.of(new Judgement(same ? JudgeVerdict.AC : JudgeVerdict.WA, ""));
        }
        // A checker that rejects the answer itself is no judge of this input.
        Optional<Judgement> checked = check(given, run.output())
                .filter(judgement -> judgement.verdict() == JudgeVerdict.AC
                        || check(given, given.answer())
                                .filter(own -> own.verdict() == JudgeVerdict.AC)
                                .isPresent());
        if (checked.isEmpty()) {
            skipped.count("checker.failed", programs.checker().get());
        }
        return checked;
    }

    /** BOJ forgave white space at the end of a line or of the output, and took a line break for a space. */
    private static String plain(String output) {
        return trimmed(output).replace('\n', ' ');
    }

    /** Checkers expect this form, as testcase-ac gives it to them: many would reject even a last line feed. */
    private static String trimmed(String output) {
        return LINE_END.matcher(output.stripTrailing()).replaceAll("\n");
    }

    private Optional<Judgement> check(TextCase given, String output) {
        Map<String, String> files = Map.of(
                "input",
                OutputEscapes.encoded(given.input()),
                "output",
                trimmed(output),
                "answer",
                trimmed(given.answer()));
        return programs.checker()
                .flatMap(checker -> checker.run(List.of("input", "output", "answer"), files, "", job::shouldStop))
                .filter(run -> run.endedWell()
                        || (run.ending() == ProgramRun.Ending.EXITED && REJECTED.contains(run.exitCode())))
                .map(run -> new Judgement(run.endedWell() ? JudgeVerdict.AC : JudgeVerdict.WA, run.lastWords()));
    }

    private boolean isFair(TextCase given, JudgeVerdict verdict) {
        if (given.source().isEmpty()) {
            return true;
        }
        if (isTooTight(given.source().get(), verdict)) {
            skipped.count("right.tight", programs.right());
            return false;
        }
        for (BuiltProgram other : otherRights.get()) {
            if (disputes(other, given)) {
                skipped.count("rights.differ", programs.right(), other.source().name());
                return false;
            }
        }
        // A validator can allow more than the statement does, and a right solution may then overflow.
        if (!given.official()
                && sanitisedRight
                        .get()
                        .filter(checked -> disputes(checked, given))
                        .isPresent()) {
            skipped.count("right.undefined", programs.right());
            return false;
        }
        return !job.shouldStop();
    }

    /** Exceeding a limit counts only where the right solution needs at most half of its own. */
    private boolean isTooTight(ProgramRun right, JudgeVerdict verdict) {
        RunLimits limits =
                programs.files().metadata().limitsFor(programs.right().source().knownLanguage());
        return (verdict == JudgeVerdict.TLE
                        && 2 * right.millis() > limits.time().toMillis())
                || (verdict == JudgeVerdict.MLE && 2 * right.memory() > limits.memory());
    }

    /** Running out of time, memory or stack is no opinion. */
    private boolean disputes(RunnableProgram right, TextCase given) {
        return right.run(given.input(), job::shouldStop)
                .filter(run -> !run.errors().contains("stack-overflow")
                        && !run.errors().contains("RecursionError"))
                .flatMap(run -> compare(given, run))
                .filter(judgement -> judgement.verdict() == JudgeVerdict.WA || judgement.verdict() == JudgeVerdict.RE)
                .isPresent();
    }
}
