package dev.lamplighter.work;

import dev.lamplighter.text.Message;

/** There is no answer either way: the time ran out, or a build needs something that is not simulated. */
public final class UndecidedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Message reason;

    /** Reports why there is no answer. */
    public UndecidedException(Message reason) {
        this.reason = reason;
    }

    /** Reports why there is no answer, in words that have no translation. */
    public UndecidedException(String reason) {
        this(Message.of(reason));
    }

    /** Returns why there is no answer. */
    public Message reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return reason.toString();
    }
}
