package dev.lamplighter.judge.diagnose;

import dev.lamplighter.input.scan.Nearest;
import dev.lamplighter.judge.diagnose.ProgramDiagnosis.Cause;
import dev.lamplighter.judge.problem.JudgeCase;
import dev.lamplighter.judge.problem.JudgedRun;
import dev.lamplighter.judge.problem.ParallelJudge;
import dev.lamplighter.judge.problem.Problem;
import dev.lamplighter.judge.program.JudgeVerdict;
import dev.lamplighter.judge.program.ProgramRun;
import dev.lamplighter.judge.program.RunnableProgram;
import dev.lamplighter.work.Job;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Recognises bugs that have nothing to do with a problem's rules, such as leftover debugging output. Each is named only
 * when running the program confirms it.
 *
 * @param <C> the problem's type of case
 */
final class GeneralBugs<C extends JudgeCase<C>> {
    /** A program that fails half of the time fails all ten repeats only once in a thousand hunts. */
    private static final int REPEATS = 10;

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(e[-+]?\\d+)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern LIST_MARKS = Pattern.compile("[,'<>\\[\\]]");
    private static final double CLOSE = 1e-4;

    private final ParallelJudge<C> judge;
    private final RunnableProgram program;
    private final Job job;
    private final Problem<C> problem;
    private final List<C> samples;

    GeneralBugs(ParallelJudge<C> judge, RunnableProgram program, Job job, Problem<C> problem) {
        this.judge = judge;
        this.program = program;
        this.job = job;
        this.problem = problem;
        this.samples = problem.samples();
    }

    /** Looks at where the program reads, and at how it writes its answer. */
    Optional<Cause> inInputOrOutput(JudgedRun<C> failure) {
        return leftoverFile(failure)
                .or(() -> ifConsistent("exit-code", failure, GeneralBugs::rightButForExitCode))
                .or(() -> problem.mistakeShownBy(failure)
                        .filter(mistake -> explainsSamples(judged -> !judged.failed()
                                || problem.mistakeShownBy(judged).isPresent()))
                        .map(Cause::known))
                .or(() -> ifConsistent("several-answers", failure, this::rightAmongOtherAnswers))
                .or(() -> ifConsistent("debug-output", failure, GeneralBugs::rightAmongOtherOutput)
                        // An answer such as 1 is among many a wrong output by chance, but then some samples pass.
                        .filter(cause -> problem.answerForm().isPresent()
                                || (!samples.isEmpty() && explainsSamples(JudgedRun::failed))))
                .or(() -> Optional.of(Cause.general("output-format")).filter(cause -> rightButForSpacing(failure)))
                .or(() -> ifConsistent("misspelt-answer", failure, this::rightButMisspelt))
                .or(() -> ifConsistent("misspelt-answer", failure, GeneralBugs::rightButForListMarks))
                .or(() -> ifConsistent("precision", failure, GeneralBugs::rightButImprecise));
    }

    /** Looks for a failure that goes away when the same tests are run in another way. */
    Optional<Cause> betweenRuns(JudgedRun<C> failure) {
        return unsteady(failure).or(() -> leftoverState(failure));
    }

    /** The call may stand under #ifndef ONLINE_JUDGE, so it is blamed only if redirecting it cures a failure. */
    private Optional<Cause> leftoverFile(JudgedRun<C> failure) {
        return program.withoutFiles(job)
                .filter(rebuilt -> Stream.concat(
                                Stream.of(failure.given()), samples.stream().limit(2))
                        .anyMatch(given -> curedBy(rebuilt.program(), given, failure)))
                .map(rebuilt -> Cause.general("leftover-file", rebuilt.line(), rebuilt.file()));
    }

    private boolean curedBy(RunnableProgram rebuilt, C given, JudgedRun<C> failure) {
        return rebuilt.run(given.input(), job::shouldStop)
                        .flatMap(run -> JudgedRun.of(given, run))
                        .filter(judged -> !judged.failed())
                        .isPresent()
                && (given.equals(failure.given())
                        || judge.repeat(given).filter(JudgedRun::failed).isPresent());
    }

    /** Names a bug that explains the failure, and every failure on the samples too. */
    private Optional<Cause> ifConsistent(String rule, JudgedRun<C> failure, Predicate<JudgedRun<C>> explains) {
        return explains.test(failure) && explainsSamples(judged -> !judged.failed() || explains.test(judged))
                ? Optional.of(Cause.general(rule))
                : Optional.empty();
    }

    private boolean explainsSamples(Predicate<JudgedRun<C>> explains) {
        return judge.sweep(Messages.message("doing.diagnosing"), samples, explains.negate())
                        .stoppedBy()
                        .isEmpty()
                && !job.shouldStop();
    }

    private static boolean rightButForExitCode(JudgedRun<?> judged) {
        return judged.verdict() == JudgeVerdict.RE
                && judged.run().ending() == ProgramRun.Ending.EXITED
                && judged.run().signal().isEmpty()
                && judged.run().errors().isBlank()
                && judged.run().printed(judged.given().answer());
    }

    private boolean rightAmongOtherAnswers(JudgedRun<C> judged) {
        return rightAmongOtherOutput(judged)
                && problem.answerForm()
                        .filter(form -> form.matcher(judged.run().output())
                                .replaceAll("")
                                .isBlank())
                        .isPresent();
    }

    private static boolean rightAmongOtherOutput(JudgedRun<?> judged) {
        String answer = judged.given().answer().strip();
        String output = judged.run().output();
        // Debugging output often lacks its last line feed, and then runs into the answer.
        return judged.verdict() == JudgeVerdict.WA
                && !answer.isEmpty()
                && !judged.run().printed(answer)
                && (Collections.indexOfSubList(ProgramRun.tokens(output), ProgramRun.tokens(answer)) >= 0
                        || output.stripTrailing().endsWith(answer));
    }

    private static boolean rightButForSpacing(JudgedRun<?> judged) {
        return judged.verdict() == JudgeVerdict.WA
                && judged.run().printed(judged.given().answer());
    }

    /** Where any text may be the answer, a letter more or less is simply a wrong one, and so is another number. */
    private boolean rightButMisspelt(JudgedRun<C> judged) {
        String answer = normalised(judged.given().answer());
        String output = normalised(judged.run().output());
        boolean known = problem.answerForm().isPresent();
        boolean word = known && answer.chars().allMatch(Character::isLetter) && output.length() >= 4;
        return judged.verdict() == JudgeVerdict.WA
                && (known || answer.matches(".*[a-z]{2}.*"))
                && (output.equals(answer)
                        || (word
                                && (answer.startsWith(output)
                                        || Nearest.to(output, List.of(answer)).isPresent())));
    }

    /** The right items with other commas or brackets, as from printing a whole list at once. */
    private static boolean rightButForListMarks(JudgedRun<?> judged) {
        List<String> items = listItems(judged.given().answer());
        return judged.verdict() == JudgeVerdict.WA
                && (judged.given().answer() + judged.run().output()).chars().anyMatch(c -> c == ',' || c == '[')
                && !items.isEmpty()
                && items.equals(listItems(judged.run().output()));
    }

    private static List<String> listItems(String text) {
        return ProgramRun.tokens(LIST_MARKS.matcher(text).replaceAll(" "));
    }

    private static String normalised(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^-+|a-z0-9]", "");
    }

    private static boolean rightButImprecise(JudgedRun<?> judged) {
        List<String> answer = ProgramRun.tokens(judged.given().answer());
        List<String> output = ProgramRun.tokens(judged.run().output());
        return judged.verdict() == JudgeVerdict.WA
                && answer.size() == output.size()
                && IntStream.range(0, answer.size())
                        .allMatch(i ->
                                answer.get(i).equals(output.get(i)) || areCloseReals(answer.get(i), output.get(i)));
    }

    private static boolean areCloseReals(String expected, String printed) {
        return Stream.of(expected, printed).allMatch(NUMBER.asMatchPredicate())
                && !(expected + printed).matches("[-\\d]+")
                && Math.abs(Double.parseDouble(expected) - Double.parseDouble(printed))
                        <= CLOSE * Math.max(1, Math.abs(Double.parseDouble(expected)));
    }

    /** Names a failure that passes when repeated. Output that varies but is always wrong does not count. */
    private Optional<Cause> unsteady(JudgedRun<C> failure) {
        // Shrinking leaves a slow or greedy case just beyond its limit, where even a steady program may pass.
        int repeats = failure.verdict() == JudgeVerdict.TLE || failure.verdict() == JudgeVerdict.MLE ? 0 : REPEATS;
        for (int i = 0; i < repeats; i++) {
            job.progress(Messages.message("doing.repeating"), i, repeats);
            if (judge.repeat(failure.given()).filter(again -> !again.failed()).isPresent()) {
                return Optional.of(Cause.general("unsteady"));
            }
        }
        return Optional.empty();
    }

    private Optional<Cause> leftoverState(JudgedRun<C> failure) {
        boolean wrong = failure.verdict() == JudgeVerdict.WA || failure.verdict() == JudgeVerdict.RE;
        List<C> tests = wrong ? failure.given().tests() : List.of();
        long passed =
                judge.sweep(Messages.message("doing.diagnosing"), tests, JudgedRun::failed).runs().values().stream()
                        .filter(judged -> !judged.failed())
                        .count();
        return passed > 1 && passed == tests.size()
                ? Optional.of(Cause.general("leftover-state", passed))
                : Optional.empty();
    }
}
