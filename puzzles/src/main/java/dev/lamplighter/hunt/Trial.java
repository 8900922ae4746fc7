package dev.lamplighter.hunt;

import dev.lamplighter.hunt.program.Run;
import dev.lamplighter.hunt.program.Verdict;

/**
 * A case and what the program did with it.
 *
 * @param <C> the puzzle's type of case
 */
public record Trial<C extends Case<C>>(C given, Run run) {
    public Verdict verdict() {
        return run.verdict(given.answer());
    }

    public boolean failed() {
        return verdict() != Verdict.AC;
    }
}
