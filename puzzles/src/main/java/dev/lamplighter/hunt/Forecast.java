package dev.lamplighter.hunt;

import dev.lamplighter.hunt.program.Run;
import dev.lamplighter.hunt.program.Verdict;

/** What a theory expects of a program on one case. */
public sealed interface Forecast {
    boolean fits(Run run, String answer);

    /** It ends well and prints this, be it right or wrong. */
    record Prints(String output) implements Forecast {
        @Override
        public boolean fits(Run run, String answer) {
            return run.endedWell() && run.printed(output);
        }
    }

    /** The mistake comes into play, and what follows depends on details that the theory leaves open. */
    enum Goes implements Forecast {
        /** It crashes. */
        DOWN,
        /** It crashes or prints a wrong answer. */
        WRONG,
        /** It does so unless it is lucky. */
        ASTRAY;

        @Override
        public boolean fits(Run run, String answer) {
            Verdict verdict = run.verdict(answer);
            return verdict == Verdict.RE
                    || (verdict == Verdict.WA && this != DOWN)
                    || (verdict == Verdict.AC && this == ASTRAY);
        }
    }
}
