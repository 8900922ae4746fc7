package dev.lamplighter.cli.proof;

import dev.lamplighter.cli.ExitCodes;
import dev.lamplighter.cli.Inputs;
import dev.lamplighter.cli.Messages;
import dev.lamplighter.cli.Subcommand;
import dev.lamplighter.cli.terminal.TerminalJob;
import dev.lamplighter.cli.test.JsonReport;
import dev.lamplighter.input.InputException;
import dev.lamplighter.json.Json;
import dev.lamplighter.service.BuildComparison;
import dev.lamplighter.service.BuildFunction;
import dev.lamplighter.spec.Step;
import dev.lamplighter.verify.TestVerdict;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Prove that two builds with the same ports compute the same, or give an input where they differ.",
        footer = {
            "  lamplighter compare examples/builds/adder.yaml examples/broken/adder.yaml --within 30rt",
            "  lamplighter compare old.yaml new.yaml --step 'use: start' --within 50rt --json"
        })
@SuppressWarnings("NullAway.Init")
public final class CompareCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "SPEC", description = "Gives one build and its ports. Its tests are not run.")
    private Path first;

    @Parameters(
            index = "1",
            paramLabel = "OTHER",
            description = "The other's spec, with ports of the same names and sizes.")
    private Path second;

    @Mixin
    private ProcedureOptions procedure;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "The limit (default 60). If there is no proof within it, a sample is tried.")
    private Duration time = Duration.ofSeconds(60);

    @Option(names = "--json", description = "Print a JSON object.")
    private boolean json;

    @Override
    public Integer call() {
        if (first.equals(Inputs.STANDARD_INPUT) && second.equals(Inputs.STANDARD_INPUT)) {
            throw new InputException("-", Messages.message("compare.stdin"));
        }
        BuildFunction one = procedure.function(Inputs.spec(first, terminal()), terminal());
        BuildFunction other = procedure.function(Inputs.spec(second, terminal()), terminal());
        BuildComparison result;
        try (TerminalJob running = terminal().job(time)) {
            result = one.compare(first.toString(), other, second.toString(), running.job());
        }
        if (json) {
            terminal().print(json(result));
        } else {
            result.lines().forEach(terminal()::say);
        }
        return ExitCodes.of(result.verdict());
    }

    private Json json(BuildComparison result) {
        return Json.object()
                .with("file", first.toString())
                .with("other", second.toString())
                .with("ok", result.verdict() == TestVerdict.PASSED)
                .with("verdict", result.verdict())
                .with("method", result.counts().method().toString())
                .with("inputs", JsonReport.inputs(result.counts()))
                .with(
                        "difference",
                        result.counterexample().map(CompareCommand::json).orElse(null))
                .with("notes", result.notes());
    }

    private static Json json(BuildComparison.Counterexample difference) {
        return Json.object()
                .with("input", difference.input())
                .with("first", difference.first())
                .with("second", difference.second())
                .with("steps", difference.steps().stream().map(Step::toString).toList());
    }
}
