package dev.lamplighter.cli;

import static dev.lamplighter.cli.Messages.message;

import dev.lamplighter.cli.terminal.Terminal;
import dev.lamplighter.input.InputException;
import dev.lamplighter.input.scan.Nearest;
import dev.lamplighter.text.Message;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line, more plainly than picocli does. */
final class UsageErrors {
    private UsageErrors() {}

    static int report(Terminal terminal, ParameterException error) {
        CommandSpec command = error.getCommandLine().getCommandSpec();
        String name = command.qualifiedName();
        terminal.err().println(name + ": " + terminal.text(message("usage", problem(command, error), name)));
        return ExitCodes.BAD_INPUT;
    }

    /** Refuses an option's value that has come in pieces, as one in single quotes does from Windows' command prompt. */
    static void refuseSplitValue(String... args) {
        for (int first = 1; first < args.length; first++) {
            if (args[first - 1].startsWith("--") && args[first].matches("'[^']*")) {
                for (int last = first + 1; last < args.length; last++) {
                    if (args[last].matches("[^']*'")) {
                        String value = String.join(" ", List.of(args).subList(first, last + 1));
                        throw new InputException(
                                args[first - 1], message("usage.quotes", value.substring(1, value.length() - 1)));
                    }
                }
            }
        }
    }

    private static Message problem(CommandSpec command, ParameterException error) {
        if (error instanceof UnmatchedArgumentException unknown
                && !unknown.getUnmatched().isEmpty()) {
            String word = unknown.getUnmatched().get(0);
            if (unknown.isUnknownOption()) {
                return unknown(
                        "option",
                        word.replaceFirst("(?s)=.*", ""),
                        command.optionsMap().keySet());
            }
            return command.subcommands().isEmpty()
                    ? message("usage.extra", word)
                    : unknown("command", word, command.subcommands().keySet());
        }
        ArgSpec argument = error.getArgSpec();
        if (argument != null && argument.type().isEnum()) {
            String choices = Stream.of(argument.type().getEnumConstants())
                    .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                    .collect(Collectors.joining(", "))
                    .replaceFirst(", (?!.*,)", " or ");
            String label = argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
            return message("usage.choice", label, error.getValue(), choices);
        }
        return Message.of(error.getMessage() + ".");
    }

    private static Message unknown(String kind, String word, Collection<String> known) {
        return message(
                "usage.no-" + kind,
                word,
                Nearest.to(word, known).map(near -> message("usage.near", near)).orElse(Message.of("")));
    }
}
