package dev.lamplighter.cli;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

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
final class Lamplighter implements Callable<Integer> {
    private static final List<String> COMMANDS = List.of(
            "solve",
            "check",
            "explain",
            "repair",
            "generate",
            "hunt",
            "convert",
            "init",
            "run",
            "test",
            "table",
            "compare",
            "diff",
            "serve",
            "completion");

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    private Lamplighter(Terminal terminal) {
        this.terminal = terminal;
    }

    static int execute(Terminal terminal, String... args) {
        // Reading a command's annotations is most of the start-up time, so only the one asked for is read.
        boolean one = args.length > 0 && COMMANDS.contains(args[0]) && !args[0].equals("completion");
        CommandLine line = new CommandLine(new Lamplighter(terminal));
        for (String name : one ? List.of(args[0]) : COMMANDS) {
            String type = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + "Command";
            Class<?> command = Class.forName(Lamplighter.class.getModule(), "dev.lamplighter.cli." + type);
            if (command != null) {
                line.addSubcommand(name, command);
            }
        }
        String version = Lamplighter.class.getPackage().getImplementationVersion();
        line.getCommandSpec().version("lamplighter " + Objects.requireNonNullElse(version, "(unpackaged)"));
        return line.registerConverter(Duration.class, new Seconds())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF))
                .setParameterExceptionHandler((e, unused) -> misused(terminal, e))
                .setExecutionExceptionHandler((e, command, parsed) -> Failure.report(terminal, e))
                .execute(args);
    }

    private static int misused(Terminal terminal, ParameterException e) {
        String name = e.getCommandLine().getCommandSpec().qualifiedName();
        List<String> similar = e instanceof UnmatchedArgumentException unknown ? unknown.getSuggestions() : List.of();
        String hint = similar.isEmpty() ? "" : " Did you mean " + similar.get(0) + "?";
        terminal.err().println(name + ": " + e.getMessage() + "." + hint + " See " + name + " --help.");
        return Exit.BAD_INPUT;
    }

    Terminal terminal() {
        return terminal;
    }

    @Override
    public Integer call() {
        spec.commandLine().usage(terminal.err());
        return Exit.BAD_INPUT;
    }
}
