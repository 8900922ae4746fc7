package dev.lamplighter.pipes.repair;

/** A literal that the solver is asked to keep true, at a price of one for failing. */
sealed interface Wish {
    /** Returns a cell at or near what the wish is about. */
    int cell();

    int literal();

    /** That a cell stays as it is. */
    record Untouched(int cell, int literal) implements Wish {}

    /** That fewer than so many earlier wishes are broken. */
    record Fewer(int cell, int literal, Counter counter, int than) implements Wish {}
}
