package dev.lamplighter.cli.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lamplighter.cli.ExitCodes;
import dev.lamplighter.cli.Inputs;
import dev.lamplighter.cli.OutputFiles;
import dev.lamplighter.cli.Subcommand;
import dev.lamplighter.cli.terminal.TerminalJob;
import dev.lamplighter.cli.terminal.TerminalWriter;
import dev.lamplighter.output.AtomicFile;
import dev.lamplighter.service.BuildFunction;
import dev.lamplighter.spec.format.SpecFile;
import dev.lamplighter.subject.FileKind;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a build's truth table as CSV: a column for each port, and a row for each input.",
        footer = {
            "  lamplighter table examples/builds/full-adder.yaml --within 12rt",
            "  lamplighter table alu.yaml --within 20rt --hold 'mode: 2' -o subtract.csv"
        })
@SuppressWarnings("NullAway.Init")
public final class TableCommand extends Subcommand {
    @Parameters(paramLabel = "SPEC", description = "Gives the build and its ports. Its tests are not run.")
    private Path specPath;

    @Mixin
    private ProcedureOptions procedure;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.csv",
            description = "Write here, and not to standard output.")
    private @Nullable Path output;

    @Option(names = "--time", paramLabel = "SECONDS", description = "Give up after this long. By default, never.")
    private Duration time = ChronoUnit.FOREVER.getDuration();

    @Override
    public Integer call() {
        SpecFile file = Inputs.spec(specPath, terminal());
        Path target = output;
        if (target != null && !target.equals(Inputs.STANDARD_INPUT)) {
            OutputFiles.refuseOverwrite(target, specPath);
            file.buildPath().ifPresent(build -> OutputFiles.refuseOverwrite(target, build));
            OutputFiles.check(target, FileKind.TABLE);
        }
        BuildFunction function = procedure.function(file, terminal());
        if (target == null || target.equals(Inputs.STANDARD_INPUT)) {
            print(function);
            return ExitCodes.OK;
        }
        try (TerminalJob running = terminal().job(time)) {
            AtomicFile.write(target, out -> {
                Writer writer = new OutputStreamWriter(out, UTF_8);
                try {
                    write(function, writer, running.job());
                } catch (UncheckedIOException e) {
                    throw e.getCause();
                }
                writer.flush();
            });
        }
        return ExitCodes.OK;
    }

    /** It shows no progress, which would be drawn among the rows, and stops once nobody takes them. */
    private void print(BuildFunction function) {
        TerminalWriter out = terminal().out();
        Job job = Job.within(time);
        try {
            function.table(job, names -> line(names, out), row -> {
                line(row, out);
                if (out.isBroken()) {
                    job.cancel();
                }
            });
        } catch (UndecidedException stopped) {
            if (!out.isBroken()) {
                throw stopped;
            }
        }
    }

    /** Names of ports and numbers hold nothing that CSV must quote. */
    private static void write(BuildFunction function, Writer out, Job job) {
        function.table(job, names -> line(names, out), row -> line(row, out));
    }

    private static void line(List<?> cells, Writer out) {
        try {
            out.write(cells.stream().map(Object::toString).collect(Collectors.joining(",", "", "\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
