package dev.lamplighter.hunt;

import dev.lamplighter.hunt.Diagnosis.Cause;
import dev.lamplighter.hunt.program.Program;
import dev.lamplighter.hunt.program.Run;
import dev.lamplighter.hunt.program.Verdict;
import dev.lamplighter.input.scan.Nearest;
import dev.lamplighter.work.Job;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Recognises the everyday slips that have nothing to do with a puzzle's rules. Each is named only when running the
 * program bears it out.
 *
 * @param <C> the puzzle's type of case
 */
final class Slips<C extends Case<C>> {
    /** A program that is right every other time escapes notice once in a thousand hunts. */
    private static final int REPEATS = 10;

    /** In parts or cells. */
    private static final int LARGE = 400;

    private static final Pattern VERDICT = Pattern.compile("success|failed");
    private static final Pattern ANSWER = Pattern.compile(VERDICT + "|\\d{1,2} \\d{1,2} [-|+1-4]");

    private final Judge<C> judge;
    private final Program program;
    private final Job job;
    private final List<C> samples;

    Slips(Judge<C> judge, Program program, Job job, List<C> samples) {
        this.judge = judge;
        this.program = program;
        this.job = job;
        this.samples = samples;
    }

    Optional<Cause> behind(Trial<C> failure) {
        return leftoverFile(failure)
                .or(() -> habit("exit-code", failure, Slips::rightButForExitCode))
                .or(() -> habit("other-puzzle", failure, Slips::answersTheOtherPuzzle))
                .or(() -> habit("several-answers", failure, Slips::rightAmongOtherAnswers))
                .or(() -> habit("too-deep", failure, Slips::outOfStackOnALargeInput))
                .or(() -> habit("debug-output", failure, Slips::rightAmongOtherOutput))
                .or(() -> habit("misspelt-answer", failure, Slips::rightButMisspelt))
                .or(() -> unsteady(failure));
    }

    /** The source may open a file only where ONLINE_JUDGE is not defined, so what counts is whether it matters. */
    private Optional<Cause> leftoverFile(Trial<C> failure) {
        return program.withoutFiles(job)
                .filter(rebuilt -> Stream.concat(
                                Stream.of(failure.given()), samples.stream().limit(2))
                        .anyMatch(given -> curedBy(rebuilt.program(), given, failure)))
                .map(rebuilt -> cause("leftover-file", rebuilt.line(), rebuilt.file()));
    }

    private boolean curedBy(Program rebuilt, C given, Trial<C> failure) {
        return rebuilt.run(given.input(), job::shouldStop)
                        .filter(run -> !new Trial<>(given, run).failed())
                        .isPresent()
                && (given.equals(failure.given())
                        || judge.repeat(given).filter(Trial::failed).isPresent());
    }

    /** Names a slip that explains the failure, and every failure on the samples too. */
    private Optional<Cause> habit(String rule, Trial<C> failure, Predicate<Trial<?>> explains) {
        boolean always = explains.test(failure)
                && judge.sweep(
                                Words.message("doing.diagnosing"),
                                samples,
                                trial -> trial.failed() && !explains.test(trial))
                        .stopper()
                        .isEmpty();
        return always && !job.shouldStop() ? Optional.of(cause(rule)) : Optional.empty();
    }

    private static boolean rightButForExitCode(Trial<?> trial) {
        return trial.verdict() == Verdict.RE
                && trial.run().ending() == Run.Ending.EXITED
                && trial.run().signal().isEmpty()
                && trial.run().errors().isBlank()
                && trial.run().printed(trial.given().answer());
    }

    private static boolean answersTheOtherPuzzle(Trial<?> trial) {
        return VERDICT.matcher(trial.run().output().strip()).matches()
                && !VERDICT.matcher(trial.given().answer()).matches();
    }

    private static boolean rightAmongOtherAnswers(Trial<?> trial) {
        return rightAmongOtherOutput(trial)
                && ANSWER.matcher(trial.run().output()).replaceAll("").isBlank();
    }

    /** On a small input, the recursion would have no end, and more stack would not help. */
    private static boolean outOfStackOnALargeInput(Trial<?> trial) {
        return trial.verdict() == Verdict.RE
                && trial.given().size()[0] >= LARGE
                && trial.run().errors().contains("RecursionError");
    }

    private static boolean rightAmongOtherOutput(Trial<?> trial) {
        List<String> answer = Run.tokens(trial.given().answer());
        String output = trial.run().output();
        // Debugging output often lacks its last line feed, and then runs into the answer.
        return trial.verdict() == Verdict.WA
                && (Collections.indexOfSubList(Run.tokens(output), answer) >= 0
                        || output.stripTrailing().endsWith(trial.given().answer()));
    }

    private static boolean rightButMisspelt(Trial<?> trial) {
        String answer = bare(trial.given().answer());
        String output = bare(trial.run().output());
        boolean word = answer.chars().allMatch(Character::isLetter) && output.length() >= 4;
        return trial.verdict() == Verdict.WA
                && (output.equals(answer)
                        || (word
                                && (answer.startsWith(output)
                                        || Nearest.to(output, List.of(answer)).isPresent())));
    }

    private static String bare(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^-+|a-z0-9]", "");
    }

    /** Garbage that differs from run to run is left to the known mistakes, as long as it is always wrong. */
    private Optional<Cause> unsteady(Trial<C> failure) {
        // Shrinking leaves a slow or greedy case just beyond its limit, where even a steady program may pass.
        int repeats = failure.verdict() == Verdict.TLE || failure.verdict() == Verdict.MLE ? 0 : REPEATS;
        for (int i = 0; i < repeats; i++) {
            job.progress(Words.message("doing.repeating"), i, repeats);
            if (judge.repeat(failure.given()).filter(again -> !again.failed()).isPresent()) {
                return Optional.of(cause("unsteady"));
            }
        }
        return Optional.empty();
    }

    private static Cause cause(String rule, Object... values) {
        return new Cause(rule, Words.message("slip." + rule, values));
    }
}
