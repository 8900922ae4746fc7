package dev.lamplighter.cli.timing;

import dev.lamplighter.cli.ExitCodes;
import dev.lamplighter.cli.Inputs;
import dev.lamplighter.cli.ReportPrinter;
import dev.lamplighter.cli.Subcommand;
import dev.lamplighter.cli.options.PictureOptions;
import dev.lamplighter.cli.options.PlacementOptions;
import dev.lamplighter.cli.options.SliceOptions;
import dev.lamplighter.cli.terminal.TerminalJob;
import dev.lamplighter.json.Json;
import dev.lamplighter.service.BuildFunction;
import dev.lamplighter.spec.format.SpecFile;
import dev.lamplighter.subject.build.BuildSubject;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.timing.Timing;
import dev.lamplighter.verify.timing.TimingReport;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Time a build: each output's delay, the critical path, the fastest rate, and the glitches.",
        footer = {
            "  lamplighter timing examples/builds/full-adder.yaml",
            "  lamplighter timing examples/builds/adder.yaml --picture path.png",
            "  lamplighter timing alu.yaml --hold 'mode: 2' --json"
        })
@SuppressWarnings("NullAway.Init")
public final class TimingCommand extends Subcommand {
    @Parameters(paramLabel = "SPEC", description = "Gives the build and its ports. Its tests are not run.")
    private Path specPath;

    @Option(
            names = "--hold",
            paramLabel = "INPUTS",
            description = "Keep inputs fixed, as in 'mode: 1'. May be repeated.")
    private List<String> held = List.of();

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "The limit (default 60). What cannot be proved in it is sampled.")
    private Duration time = Duration.ofSeconds(60);

    @Option(names = "--json", description = "Print a JSON object.")
    private boolean json;

    @Option(names = "--engine", paramLabel = "ENGINE", description = "auto (the default), reference or compiled.")
    private Engine engine = Engine.AUTO;

    @Mixin
    private PictureOptions pictures = new PictureOptions();

    @Mixin
    private SliceOptions slices = new SliceOptions();

    @Mixin
    private PlacementOptions placement = new PlacementOptions();

    @Override
    public Integer call() {
        SpecFile file = Inputs.spec(specPath, terminal());
        pictures.validate(List.of(specPath.toString()));
        file.buildPath().ifPresent(build -> pictures.validate(List.of(build.toString())));
        PlacedBuild placedBuild = placement.get().place(placement.world().read(file, terminal()), file.spec());
        BuildFunction function =
                BuildFunction.of(file.spec(), placedBuild, held, List.of(), OptionalLong.empty(), engine);
        Timing timing;
        try (TerminalJob running = terminal().job(time)) {
            timing = function.timing(running.job());
        }
        if (json) {
            terminal().print(Json.object().with("file", specPath.toString()).withAll(new TimingJson(timing).json()));
        } else {
            print(timing);
        }
        if (pictures.isWanted()) {
            BuildSubject subject = BuildSubject.of(
                            placedBuild.build(), placement.get().originOf(placedBuild.build()))
                    .sliced(slices.slicing())
                    .at(timing.path().end());
            pictures.save(
                    slices.slicing().layers().isPresent() ? subject : subject.closeUp(),
                    new PathHighlights(timing).highlights(),
                    terminal());
        }
        return ExitCodes.OK;
    }

    /** The figures come last, where they stay on the screen. */
    private void print(Timing timing) {
        PrintWriter out = terminal().out();
        TimingReport report = new TimingReport(timing);
        new ReportPrinter(out, pictures.style(terminal()))
                .explanation(timing.path().explanation(), true);
        for (List<Message> paragraph : List.of(report.advice(), timing.notes(), report.delays(), report.figures())) {
            if (!paragraph.isEmpty()) {
                out.println();
                paragraph.forEach(terminal()::say);
            }
        }
    }
}
