package dev.lamplighter.subject;

/** Tells a file's kind from its content. */
public final class Subjects {
    private Subjects() {}

    public static Subject read(Input input) {
        return Puzzle.read(input);
    }
}
