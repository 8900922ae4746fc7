package dev.lamplighter.cli.repair;

import dev.lamplighter.cli.EachFile;
import dev.lamplighter.cli.ExitCodes;
import dev.lamplighter.cli.Messages;
import dev.lamplighter.cli.OutputFiles;
import dev.lamplighter.cli.ReportPrinter;
import dev.lamplighter.cli.Subcommand;
import dev.lamplighter.cli.options.PictureOptions;
import dev.lamplighter.cli.repair.builds.BuildRepairOptions;
import dev.lamplighter.cli.terminal.TerminalJob;
import dev.lamplighter.input.InputException;
import dev.lamplighter.json.Json;
import dev.lamplighter.output.AtomicFile;
import dev.lamplighter.service.BuildFiles;
import dev.lamplighter.subject.FileKind;
import dev.lamplighter.subject.InputFile;
import dev.lamplighter.subject.Puzzle;
import dev.lamplighter.subject.PuzzleRepair;
import dev.lamplighter.subject.Subjects;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Build;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "repair",
        description = {
            "Find the smallest change that makes it work.",
            "A circuit gets dust (cost 1) and blocks (cost 9) at the least cost. A pipes map gets the fewest changed"
                    + " tiles, then the fewest new ones. At the time limit, or on Ctrl-C, the best so far is shown.",
            "A Minecraft build gets the fewest block edits after which --spec or --always holds. With neither, its"
                    + " stale states are brought to rest."
        },
        footer = {
            "  lamplighter repair examples/puzzles/dark-lamp.txt -o lit.txt",
            "  lamplighter repair examples/puzzles/wrecked.txt --picture repaired.svg",
            "  lamplighter generate pipes --gaps 20 | lamplighter repair --json",
            "  lamplighter repair examples/broken/adder.mcfunction --always 'out == a + b' -o repaired.schem",
            "  lamplighter repair --spec examples/broken/adder.yaml --origin \"120 64 -35\" --picture fix.png"
        })
public final class RepairCommand extends Subcommand {
    private static final Duration PUZZLE_TIME = Duration.ofSeconds(10);
    private static final Path STANDARD_OUTPUT = Path.of("-");

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A puzzle or a build; - or none for standard input.")
    private List<String> files = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write the repaired file there; for a puzzle, - is standard output.")
    private @Nullable Path output;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "How long to search; by default 10 for a puzzle and 60 for a build.")
    private @Nullable Duration time;

    @Option(names = "--json", description = "Print a JSON object.")
    private boolean json;

    @Mixin
    private BuildRepairOptions builds = new BuildRepairOptions();

    @Mixin
    private PictureOptions pictures = new PictureOptions();

    @Override
    public Integer call() {
        pictures.validate(files);
        if (output != null && !STANDARD_OUTPUT.equals(output)) {
            pictures.requireDistinctFrom(output);
        }
        if (json && STANDARD_OUTPUT.equals(output)) {
            throw new InputException("-o", Messages.message("output.json"));
        }
        return files.isEmpty() && builds.hasSpec()
                ? builds.repairSpecsOwn(shared())
                : EachFile.run(files, terminal(), this::repair);
    }

    private BuildRepairOptions.Shared shared() {
        return new BuildRepairOptions.Shared(
                Optional.ofNullable(output), Optional.ofNullable(time), json, pictures, terminal());
    }

    private int repair(String file) {
        if (builds.world().appliesTo(file)) {
            return builds.repairWorld(file, shared());
        }
        // The input is closed before the work starts: the output may be that file, and Windows replaces none that is
        // open.
        IntSupplier work;
        try (InputFile input = InputFile.open(file, terminal().in())) {
            if (Subjects.isBuild(input)) {
                Build build = BuildFiles.read(input.stream(), input.name());
                work = () -> builds.repair(file, build, shared());
            } else {
                Puzzle puzzle = Puzzle.read(input);
                work = () -> repair(file, puzzle);
            }
        }
        return work.getAsInt();
    }

    private int repair(String file, Puzzle puzzle) {
        builds.refuseFor(file);
        if (output != null && !STANDARD_OUTPUT.equals(output)) {
            OutputFiles.check(output, FileKind.PUZZLE);
        }
        try {
            return repairPuzzle(file, puzzle);
        } catch (UndecidedException undecided) {
            if (json) {
                terminal().print(nothingFound(file, puzzle.kind(), undecided));
            }
            throw undecided;
        }
    }

    private int repairPuzzle(String file, Puzzle puzzle) {
        PuzzleRepair found;
        try (TerminalJob running = terminal().job(Objects.requireNonNullElse(time, PUZZLE_TIME))) {
            found = PuzzleRepair.find(puzzle, running.job());
        }
        pictures.save(found.after(), found.highlights(), terminal());
        if (STANDARD_OUTPUT.equals(output)) {
            terminal().out().print(found.repair().ok() ? found.text() : "");
            found.repair().obstacles().forEach(obstacle -> terminal().note(obstacle.message()));
            terminal().note(found.repair().summary());
        } else {
            saveAndShow(file, found);
        }
        return ExitCodes.of(found.repair().ok());
    }

    private void saveAndShow(String file, PuzzleRepair found) {
        Path target = found.repair().ok() ? output : null;
        if (target != null) {
            AtomicFile.write(target, found.text());
        }
        if (json) {
            terminal().print(Json.object().with("file", file).withAll(found.json()));
            return;
        }
        new PuzzleRepairPrinter(new ReportPrinter(terminal().out(), pictures.style(terminal())))
                .print(found.after(), found.repair());
        if (target != null) {
            terminal().note(Messages.message("written", target));
        }
    }

    private static Json nothingFound(String file, String kind, UndecidedException undecided) {
        return Json.object()
                .with("file", file)
                .with("kind", kind)
                .with("ok", false)
                .with("cost", 0)
                .with("optimal", false)
                .with("summary", undecided.reason())
                .with("edits", List.of())
                .with("findings", List.of());
    }
}
