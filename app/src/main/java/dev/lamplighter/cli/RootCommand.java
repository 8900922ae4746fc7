package dev.lamplighter.cli;

import dev.lamplighter.cli.blocks.BlocksCommand;
import dev.lamplighter.cli.check.CheckCommand;
import dev.lamplighter.cli.check.ExplainCommand;
import dev.lamplighter.cli.find.FindCommand;
import dev.lamplighter.cli.hunt.HuntCommand;
import dev.lamplighter.cli.init.InitCommand;
import dev.lamplighter.cli.options.SecondsConverter;
import dev.lamplighter.cli.proof.CompareCommand;
import dev.lamplighter.cli.proof.TableCommand;
import dev.lamplighter.cli.puzzle.GenerateCommand;
import dev.lamplighter.cli.puzzle.SolveCommand;
import dev.lamplighter.cli.repair.RepairCommand;
import dev.lamplighter.cli.repair.builds.DiffCommand;
import dev.lamplighter.cli.run.RunCommand;
import dev.lamplighter.cli.terminal.Terminal;
import dev.lamplighter.cli.test.TestCommand;
import dev.lamplighter.cli.timing.TimingCommand;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The top command, which only leads to the others. */
@Command(
        name = "lamplighter",
        mixinStandardHelpOptions = true,
        usageHelpWidth = 100,
        synopsisSubcommandLabel = "COMMAND",
        description = "Tells whether a network on a grid works, why not, and the smallest change that fixes it.",
        commandListHeading = "%nCommands:%n",
        footer = {
            "%nExamples:",
            "  lamplighter check examples/puzzles/dark-lamp.txt",
            "  lamplighter solve < input.txt",
            "  lamplighter check --help",
            "%nExit codes: 0 it holds, 1 it does not, 2 bad input or usage, 3 undecided."
        })
@SuppressWarnings("NullAway.Init")
final class RootCommand implements Callable<Integer> {
    /** In the order of the help. Each is called by the first word of its class's name. */
    private static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            SolveCommand.class,
            CheckCommand.class,
            ExplainCommand.class,
            RepairCommand.class,
            GenerateCommand.class,
            HuntCommand.class,
            FindCommand.class,
            ConvertCommand.class,
            BlocksCommand.class,
            MaterialsCommand.class,
            InitCommand.class,
            RunCommand.class,
            TestCommand.class,
            TableCommand.class,
            CompareCommand.class,
            TimingCommand.class,
            DiffCommand.class,
            ServeCommand.class,
            CompletionCommand.class);

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    private RootCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    static int execute(Terminal terminal, String... args) {
        UsageErrors.refuseSplitValue(args);
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        for (Class<?> command : COMMANDS) {
            commands.put(command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT), command);
        }
        // Reading a command's annotations is most of the start-up time, so only the one asked for is read.
        if (args.length > 0 && commands.containsKey(args[0]) && !args[0].equals("completion")) {
            commands.keySet().retainAll(Set.of(args[0]));
        }
        CommandLine line = new CommandLine(new RootCommand(terminal));
        // A lambda that names a class of picocli's would keep that class out of the launcher's archive.
        for (Map.Entry<String, Class<?>> command : commands.entrySet()) {
            line.addSubcommand(command.getKey(), command.getValue());
        }
        ErrorHandler errors = new ErrorHandler(terminal);
        if (terminal.locale().getLanguage().equals("ko")) {
            line.setResourceBundle(ResourceBundle.getBundle("dev.lamplighter.cli.help", Locale.KOREAN));
        }
        String version = RootCommand.class.getPackage().getImplementationVersion();
        line.getCommandSpec().version("lamplighter " + Objects.requireNonNullElse(version, "(unpackaged)"));
        return line.registerConverter(Duration.class, new SecondsConverter())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(terminal.out().verbatim())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF))
                .setParameterExceptionHandler(errors)
                .setExecutionExceptionHandler(errors)
                .execute(args);
    }

    Terminal terminal() {
        return terminal;
    }

    @Override
    public Integer call() {
        spec.commandLine().usage(terminal.err().verbatim());
        return ExitCodes.BAD_INPUT;
    }

    private record ErrorHandler(Terminal terminal) implements IParameterExceptionHandler, IExecutionExceptionHandler {
        @Override
        public int handleParseException(ParameterException error, String[] args) {
            return UsageErrors.report(terminal, error);
        }

        @Override
        public int handleExecutionException(Exception error, CommandLine command, ParseResult parsed) {
            return ErrorReporter.report(terminal, error);
        }
    }
}
