package dev.lamplighter.cli;

import dev.lamplighter.input.InputException;
import dev.lamplighter.text.Message;
import dev.lamplighter.work.UndecidedException;
import java.nio.file.InvalidPathException;

/** Turns whatever a command threw into one message and an exit code. */
public final class Failure {
    private Failure() {}

    /** Prints the message and returns the code. A command with several files calls it for each that fails. */
    public static int report(Terminal terminal, Throwable thrown) {
        if (thrown instanceof InputException bad) {
            terminal.note(Message.of(bad.text(terminal.locale())));
            return Exit.BAD_INPUT;
        }
        if (thrown instanceof InvalidPathException bad) {
            terminal.note(Words.message("path.invalid", bad.getInput()));
            return Exit.BAD_INPUT;
        }
        if (thrown instanceof UndecidedException undecided) {
            terminal.note(undecided.reason());
            return Exit.UNDECIDED;
        }
        if (thrown instanceof OutOfMemoryError) {
            terminal.note(Words.message("memory", Runtime.getRuntime().maxMemory() >> 20));
            return Exit.UNDECIDED;
        }
        terminal.note(Words.message("bug", thrown.toString()));
        if (terminal.environment().containsKey("LAMPLIGHTER_DEBUG")) {
            thrown.printStackTrace(terminal.err());
        }
        return Exit.BUG;
    }
}
