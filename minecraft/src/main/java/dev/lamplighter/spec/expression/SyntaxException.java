package dev.lamplighter.spec.expression;

/** A mistake in an expression or a number. Whoever knows the file and line turns it into an input error. */
public final class SyntaxException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int offset;
    private final String problem;

    SyntaxException(int offset, String problem) {
        super(problem);
        this.offset = offset;
        this.problem = problem;
    }

    /** Where in the text it is, from 0. */
    public int offset() {
        return offset;
    }

    /** The cause, and what was expected. */
    public String problem() {
        return problem;
    }
}
