package dev.lamplighter.cli.hunt;

import dev.lamplighter.cli.ExitCodes;
import dev.lamplighter.cli.OutputFiles;
import dev.lamplighter.cli.Subcommand;
import dev.lamplighter.cli.terminal.TerminalJob;
import dev.lamplighter.hunt.lamps.LampsProblem;
import dev.lamplighter.hunt.pipes.PipesProblem;
import dev.lamplighter.input.InputException;
import dev.lamplighter.input.scan.FileErrors;
import dev.lamplighter.input.scan.TextDecoder;
import dev.lamplighter.judge.folder.FolderProblem;
import dev.lamplighter.judge.folder.HelperBuilder;
import dev.lamplighter.judge.folder.ProblemFiles;
import dev.lamplighter.judge.folder.ProblemPrograms;
import dev.lamplighter.judge.hunt.Hunt;
import dev.lamplighter.judge.hunt.HuntResult;
import dev.lamplighter.judge.problem.JudgeCase;
import dev.lamplighter.judge.problem.Problem;
import dev.lamplighter.judge.program.BuildCache;
import dev.lamplighter.judge.program.RunLimits;
import dev.lamplighter.judge.program.RunnableProgram;
import dev.lamplighter.judge.program.Workspace;
import dev.lamplighter.judge.source.SourceFile;
import dev.lamplighter.judge.source.SourceLanguage;
import dev.lamplighter.output.AtomicFile;
import dev.lamplighter.pipes.MapClass;
import dev.lamplighter.puzzle.PuzzleKind;
import dev.lamplighter.subject.FileKind;
import dev.lamplighter.subject.InputFile;
import dev.lamplighter.work.Job;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "hunt",
        description = {
            "Find the smallest input on which a solution is wrong, and say why.",
            "It runs the program with your rights, and is no sandbox."
        },
        footer = {
            "  lamplighter hunt redstone examples/hunt/redstone.py -o case.txt",
            "  lamplighter hunt redstone my.cpp --input case.txt",
            "  lamplighter hunt pipes Main.java --class literal",
            "  lamplighter hunt 1753 my.py --problems testcase-ac",
            "  lamplighter hunt my.py --right brute.py --sample sample.in",
            "  lamplighter hunt pipes my.rb --run 'ruby {}'"
        })
public final class HuntCommand extends Subcommand {
    private static final int MOST_CASES = 100_000;
    private static final int MOST_PUZZLE_BYTES = 1 << 20;
    private static final Duration BUILDING = Duration.ofMinutes(5);

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "PROBLEM",
            description =
                    "redstone, pipes, a problem's folder, or its number or title. Leave it out for one of your own.")
    private @Nullable String problem;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "SOURCE",
            description = "A solution in C, C++, Java, Kotlin, Python, JavaScript, Rust or Go; - for standard input.")
    private @Nullable Path source;

    @Mixin
    private ProblemOptions problemOptions = new ProblemOptions();

    @Option(
            names = "--language",
            paramLabel = "NAME",
            description =
                    "The solution's language, if not its extension's: c, cpp, java, kotlin, python, pypy, node, rust or go.")
    private @Nullable SourceLanguage language;

    @Option(
            names = "--run",
            paramLabel = "COMMAND",
            description = "Start the solution with this shell command instead; {} stands for SOURCE.")
    private @Nullable String command;

    @Option(
            names = "--class",
            paramLabel = "CLASS",
            description = "The widest class of pipes maps to try: strict (the default), literal or loose.")
    private MapClass widest = MapClass.STRICT;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the random cases (default: 1).")
    private long seed = 1;

    @Option(
            names = "--cases",
            paramLabel = "N",
            description = "How many random cases of each kind to try (default: ${DEFAULT-VALUE}).")
    private int cases = Hunt.RANDOM_CASES;

    @Option(names = "--time", paramLabel = "SECONDS", description = "Stop this long after compiling (default: 60).")
    private Duration time = Duration.ofSeconds(60);

    @Option(names = "--input", paramLabel = "FILE", description = "Try only this saved case.")
    private @Nullable String input;

    @Option(names = "--shrink", description = "Shrink the saved case too, if it fails.")
    private boolean shrink;

    @Mixin
    private LimitOptions limitOptions = new LimitOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the failing input.")
    private @Nullable Path output;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public Integer call() {
        // With a problem of the user's own, the only name is the solution's.
        if (problemOptions.namesFiles()
                && problem != null
                && (problem.equals(InputFile.STANDARD) || new File(problem).isFile())) {
            if (source != null) {
                throw new InputException(source.toString(), Messages.message("source.extra", problem));
            }
            source = Path.of(problem);
            problem = null;
        }
        problem = problem == null ? null : ProblemOptions.plainName(problem);
        validate();
        Optional<PuzzleKind> puzzle = Optional.ofNullable(problem).flatMap(ProblemOptions::builtIn);
        HuntReport report = puzzle.map(this::huntPuzzle).orElseGet(this::huntFiles);
        HuntResult outcome = report.outcome();
        if (json) {
            terminal().print(HuntJson.of(report));
        } else {
            new HuntPrinter(terminal(), report).print();
        }
        if (output != null && outcome.counterexample().isPresent()) {
            AtomicFile.write(
                    output, outcome.counterexample().get().judged().given().input());
            terminal().note(Messages.message("saved", asArgument(output)));
        }
        return outcome.undecided()
                ? ExitCodes.UNDECIDED
                : ExitCodes.of(outcome.counterexample().isEmpty());
    }

    private void validate() {
        LimitOptions.check("--cases", cases, 0, MOST_CASES);
        limitOptions.validate();
        if (problem == null && !problemOptions.namesFiles()) {
            throw new InputException("", Messages.message("problem.missing"));
        }
        if (command != null && command.isBlank()) {
            throw new InputException("--run", Messages.message("command.blank"));
        }
        if (output != null && source != null) {
            OutputFiles.refuseOverwrite(output, source);
        }
        if (output != null && input != null) {
            OutputFiles.refuseOverwrite(output, Path.of(input));
        }
        if (output != null) {
            OutputFiles.check(output, FileKind.PUZZLE);
        }
    }

    private HuntReport huntPuzzle(PuzzleKind kind) {
        if (problemOptions.namesFiles()) {
            throw new InputException(String.valueOf(problem), Messages.message("problem.built-in"));
        }
        return kind == PuzzleKind.PIPES
                ? huntPuzzle(kind, new PipesProblem(widest))
                : huntPuzzle(kind, new LampsProblem());
    }

    private <C extends JudgeCase<C>> HuntReport huntPuzzle(PuzzleKind kind, Problem<C> puzzle) {
        Optional<C> saved = Optional.ofNullable(input).map(file -> read(puzzle, kind, file));
        Optional<SourceFile> text = solution();
        RunLimits limits = limitOptions.or(RunLimits.DEFAULT);
        try (Workspace workspace = Workspace.open()) {
            RunnableProgram program = within(BUILDING, job -> program(workspace, text, limits, job));
            HuntResult outcome = within(time, job -> hunt(puzzle, program, saved, job));
            return new HuntReport(outcome, seed, limits, Optional.of(kind), widest);
        }
    }

    private HuntReport huntFiles() {
        Map<String, String> environment = terminal().environment();
        ProblemFiles files = problemOptions.files(Optional.ofNullable(problem), environment);
        Optional.ofNullable(output)
                .ifPresent(file -> files.all().forEach(own -> OutputFiles.refuseOverwrite(file, own)));
        Optional<String> saved = Optional.ofNullable(input).map(this::read);
        Optional<SourceFile> text = solution();
        RunLimits limits = limitOptions.or(files.metadata().limitsFor(text.flatMap(SourceFile::knownLanguage)));
        try (Workspace workspace = Workspace.open(BuildCache.of(environment))) {
            RunnableProgram program = within(BUILDING, job -> program(workspace, text, limits, job));
            HelperBuilder builder = new HelperBuilder(workspace, problemOptions.collection(environment));
            ProblemPrograms programs = within(BUILDING, job -> ProblemPrograms.build(files, builder, job));
            HuntResult outcome = within(time, job -> {
                FolderProblem given = new FolderProblem(programs, job);
                return hunt(given, program, saved.map(content -> given.read(String.valueOf(input), content)), job);
            });
            return new HuntReport(outcome, seed, limits, Optional.empty(), widest);
        }
    }

    private <T> T within(Duration limit, Function<Job, T> work) {
        try (TerminalJob running = terminal().job(limit)) {
            return work.apply(running.job());
        }
    }

    private <C extends JudgeCase<C>> HuntResult hunt(
            Problem<C> given, RunnableProgram program, Optional<C> saved, Job job) {
        Hunt<C> hunt = new Hunt<>(given, program, job);
        return saved.map(one -> hunt.retry(one, shrink)).orElseGet(() -> hunt.search(seed, cases));
    }

    /** Returns the solution's text, unless a command starts it. */
    private Optional<SourceFile> solution() {
        if (command != null) {
            if (source != null && !Files.exists(source)) {
                throw FileErrors.reading(source.toString(), new NoSuchFileException(source.toString()));
            }
            return Optional.empty();
        }
        if (source == null && terminal().streams().in()) {
            throw new InputException("", Messages.message("source.missing"));
        }
        SourceFile text = source == null || source.toString().equals(InputFile.STANDARD)
                ? SourceFile.read(
                        InputFile.STANDARD_NAME,
                        Path.of("").toAbsolutePath(),
                        terminal().in())
                : SourceFile.read(source);
        return Optional.of(language == null ? text : text.in(language));
    }

    private RunnableProgram program(Workspace workspace, Optional<SourceFile> text, RunLimits limits, Job job) {
        return command == null
                ? workspace.build(text.orElseThrow(), limits, job)
                : workspace.command(command, source, Path.of("").toAbsolutePath(), limits);
    }

    private String read(String file) {
        try (InputFile saved = InputFile.open(file, terminal().in())) {
            return ProblemFiles.read(saved.name(), saved.stream());
        } catch (IOException e) {
            throw FileErrors.reading(file, e);
        }
    }

    private <C extends JudgeCase<C>> C read(Problem<C> puzzle, PuzzleKind kind, String file) {
        try (InputFile saved = InputFile.open(file, terminal().in())) {
            if (PuzzleKind.of(saved.name(), saved.head()) != kind) {
                throw new InputException(saved.name(), Messages.message("input.kind"));
            }
            byte[] bytes = saved.stream().readNBytes(MOST_PUZZLE_BYTES + 1);
            if (bytes.length > MOST_PUZZLE_BYTES) {
                throw new InputException(saved.name(), Messages.message("input.large"));
            }
            return puzzle.read(saved.name(), TextDecoder.text(bytes));
        } catch (IOException e) {
            throw FileErrors.reading(file, e);
        }
    }
}
