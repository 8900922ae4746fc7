package dev.lamplighter.input;

import dev.lamplighter.text.Message;
import java.util.Locale;

/** Input that cannot be used: where it is wrong, the cause, and what was expected. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String source;
    private final int line;
    private final int column;
    private final Message problem;

    /** Reports a fault at a line and column, both counted from 1; 0 where either is unknown. */
    public InputException(String source, int line, int column, Message problem) {
        this.source = source;
        this.line = line;
        this.column = column;
        this.problem = problem;
    }

    /** Reports a fault at a line and column, in words that have no translation. */
    public InputException(String source, int line, int column, String problem) {
        this(source, line, column, Message.of(problem));
    }

    /** Reports a fault of a source as a whole. */
    public InputException(String source, Message problem) {
        this(source, 0, 0, problem);
    }

    /** Reports a fault of a source as a whole, in words that have no translation. */
    public InputException(String source, String problem) {
        this(source, Message.of(problem));
    }

    /** Returns the name of the file or option at fault; empty for text that has no name. */
    public String source() {
        return source;
    }

    /** Returns the line, counted from 1, or 0 if the fault has none. */
    public int line() {
        return line;
    }

    /** Returns the column in characters, counted from 1, or 0 if the fault has none. */
    public int column() {
        return column;
    }

    /** Returns the cause and what was expected, without the place. */
    public Message problem() {
        return problem;
    }

    /** Returns {@code source:line:column: problem}, the form that editors can jump from. */
    public String text(Locale locale) {
        StringBuilder place = new StringBuilder(source);
        if (line > 0) {
            place.append(source.isEmpty() ? "" : ":").append(line);
            place.append(column > 0 ? ":" + column : "");
        }
        return place + (place.isEmpty() ? "" : ": ") + problem.text(locale);
    }

    @Override
    public String getMessage() {
        return text(Locale.ENGLISH);
    }
}
