package dev.lamplighter.cli.hunt;

import dev.lamplighter.cli.terminal.Terminal;
import dev.lamplighter.draw.TextStyle.Ink;
import dev.lamplighter.judge.diagnose.ProgramDiagnosis;
import dev.lamplighter.judge.hunt.HuntResult;
import dev.lamplighter.judge.hunt.HuntResult.Counterexample;
import dev.lamplighter.judge.problem.HuntStage;
import dev.lamplighter.judge.problem.JudgedRun;
import dev.lamplighter.judge.program.JudgeVerdict;
import dev.lamplighter.judge.program.OutputEscapes;
import dev.lamplighter.judge.program.ProgramRun;
import dev.lamplighter.judge.program.RunLimits;
import dev.lamplighter.pipes.MapClass;
import dev.lamplighter.puzzle.PuzzleKind;
import dev.lamplighter.text.Message;
import dev.lamplighter.web.PuzzleLink;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A hunt's outcome for a person. */
record HuntPrinter(Terminal terminal, HuntReport report) {

    private static final int MOST_LINES = 12;
    private static final int LONGEST_LINE = 200;

    /** An input is shown whole up to this length, so that it can be copied. */
    private static final int LONGEST_INPUT = 4000;

    void print() {
        HuntResult outcome = report.outcome();
        boolean saved = outcome.stages().containsKey(HuntStage.SAVED);
        if (outcome.counterexample().isPresent()) {
            Counterexample found = outcome.counterexample().get();
            heading(
                    Ink.FAULT,
                    Messages.message(saved ? "found.saved" : "found", verdict(found.judged()), outcome.tried()));
            counterexample(found, saved);
        } else if (saved) {
            heading(Ink.GOOD, Messages.message("passed.saved"));
        } else {
            nothingFound(outcome);
        }
        if (!outcome.caveats().isEmpty()) {
            section("caveats");
            outcome.caveats().forEach(caveat -> say("caveat", caveat));
        }
    }

    private void nothingFound(HuntResult outcome) {
        heading(
                outcome.undecided() ? Ink.WARNING : Ink.GOOD,
                Messages.message("passed", outcome.tried(), report.seed()));
        outcome.stages()
                .forEach((stage, count) ->
                        terminal.out().printf(Locale.ROOT, "%,9d  %s%n", count, terminal.text(stage.title())));
        outcome.stoppedIn().ifPresent(stage -> say("stopped", stage.title()));
        if (outcome.stoppedIn().isEmpty() && !outcome.undecided()) {
            say("passed.more");
        }
        if (report.puzzle().equals(Optional.of(PuzzleKind.PIPES)) && report.widest() != MapClass.LOOSE) {
            say("wider." + report.widest().name().toLowerCase(Locale.ROOT));
        }
    }

    private void counterexample(Counterexample found, boolean saved) {
        JudgedRun<?> trial = found.judged();
        String input = trial.given().input();
        section(found.minimal() ? "input.minimal" : saved ? "input" : "input.unfinished");
        if (report.puzzle().isPresent() || input.length() <= LONGEST_INPUT) {
            OutputEscapes.controls(input).lines().forEach(terminal.out()::println);
        } else {
            excerpt(OutputEscapes.controls(input));
            say("input.long", input.length());
        }
        // A slow program's output is merely unfinished.
        if (trial.verdict() != JudgeVerdict.TLE || report.puzzle().isPresent()) {
            terminal.out().println();
            outputs(trial);
        }
        trial.given().inputClass().filter(name -> !name.equals("strict")).ifPresent(name -> say("class." + name));
        if (!trial.run().endedWell() && !trial.run().errors().isBlank()) {
            section("errors");
            excerpt(OutputEscapes.controls(trial.run().errors()));
        }
        if (report.puzzle().isPresent()) {
            section("why");
            new AnswerExplainer(terminal).explain(input);
        }
        section("diagnosis");
        diagnosis(found.diagnosis(), trial.verdict());
        if (report.puzzle().isPresent()) {
            section("link");
            terminal.out().println(PuzzleLink.to(input));
        }
    }

    private Message verdict(JudgedRun<?> trial) {
        ProgramRun run = trial.run();
        RunLimits limits = report.limits();
        return switch (trial.verdict()) {
            case AC, WA -> Messages.message("verdict.wa");
            case TLE ->
                Messages.message(
                        "verdict.tle",
                        BigDecimal.valueOf(limits.time().toMillis(), 3)
                                .stripTrailingZeros()
                                .toPlainString());
            case MLE -> Messages.message("verdict.mle", limits.memory() >> 20);
            case OLE -> Messages.message("verdict.ole", limits.output() >> 10);
            case RE ->
                run.ending() == ProgramRun.Ending.PROCESSES
                        ? Messages.message("verdict.processes", RunLimits.PROCESSES)
                        : run.signal()
                                .map(signal -> Messages.message("verdict.signal", signal))
                                .orElseGet(() -> Messages.message("verdict.exit", run.exitCode()));
        };
    }

    private void outputs(JudgedRun<?> trial) {
        String expected =
                HuntReport.shown(trial.given().answer(), trial.given()).stripTrailing();
        String printed = HuntReport.shown(trial.run().output(), trial.given()).stripTrailing();
        output("expected", expected);
        output("printed", printed);
        if (!trial.judgement().remark().isEmpty()) {
            say("checker", trial.judgement().remark());
        } else if (trial.verdict() == JudgeVerdict.WA
                && (expected.length() > LONGEST_LINE || expected.lines().count() > MOST_LINES / 2)) {
            firstDifference(ProgramRun.tokens(expected), ProgramRun.tokens(printed));
        }
    }

    private void output(String key, String text) {
        if (text.isEmpty()) {
            say(key + ".nothing");
        } else if (text.length() <= LONGEST_LINE && text.indexOf('\n') < 0) {
            say(key, text);
        } else {
            say(key + ".lines");
            excerpt(text);
        }
    }

    private void firstDifference(List<String> expected, List<String> printed) {
        int at = Arrays.mismatch(expected.toArray(), printed.toArray());
        if (at >= Math.min(expected.size(), printed.size())) {
            say("difference.count", expected.size(), printed.size());
        } else if (at >= 0) {
            say("difference", at + 1, cut(expected.get(at)), cut(printed.get(at)));
        }
    }

    private static String cut(String line) {
        return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
    }

    private void excerpt(String text) {
        List<String> lines = text.lines().toList();
        int omitted = Math.max(0, lines.size() - MOST_LINES);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (i < MOST_LINES / 2 || i >= MOST_LINES / 2 + omitted) {
                terminal.out().println("  " + cut(line));
            } else if (i == MOST_LINES / 2) {
                terminal.out().println("  ...");
            }
        }
    }

    private void diagnosis(ProgramDiagnosis diagnosis, JudgeVerdict verdict) {
        diagnosis.causes().forEach(cause -> say("cause", cause.advice(), cause.rule()));
        if (diagnosis.evidence() > 0) {
            say("evidence", diagnosis.evidence(), diagnosis.causes());
        } else if (diagnosis.causes().isEmpty() && verdict == JudgeVerdict.TLE) {
            say("diagnosis.slow");
        } else if (diagnosis.causes().isEmpty()) {
            say(diagnosis.finished() ? "diagnosis.none" : "diagnosis.stopped");
        }
    }

    private void section(String key) {
        terminal.out().println();
        heading(Ink.STRONG, Messages.message(key));
    }

    private void heading(Ink ink, Message message) {
        terminal.out().println(terminal.style().in(ink, terminal.text(message)));
    }

    private void say(String key, Object... values) {
        terminal.say(Messages.message(key, values));
    }
}
