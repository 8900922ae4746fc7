package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.engine.logic.FormulaSolver;
import dev.lamplighter.engine.logic.Trit;
import dev.lamplighter.engine.logic.UnsuitableException;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Completes a survey with a SAT solver. The solver only proposes changes that may be worse than any seen. Each is then
 * run on an exact engine, so a figure is always one that was measured, and it is proved once no proposal is left.
 */
final class DelayProof {
    /** The formulas allow for any order of ticks. After this many proposals that show nothing, a question is dropped. */
    private static final int MAX_FALSE_ALARMS = 256;

    private final DelaySurvey survey;
    private final SymbolicChange symbolic;
    private final FormulaSolver solver;
    private Certainty reached = Certainty.NOTHING;

    /** Ends the solver's search. */
    private static final class OutOfTimeException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private DelayProof(DelaySurvey survey, SymbolicChange symbolic, TimeShare time) {
        this.survey = survey;
        this.symbolic = symbolic;
        solver = new FormulaSolver(symbolic.logic, () -> {
            if (time.isOver()) {
                throw new OutOfTimeException();
            }
        });
    }

    /** Adds what the solver finds to a survey, and returns how much of it is then proved. */
    static Certainty complete(DelaySurvey survey, TimeShare time) {
        TimedBuild build = survey.runner.build;
        time.job().progress(message("doing.proof"), 0, 0);
        try {
            return build.netlist()
                    .map(netlist -> new DelayProof(survey, new SymbolicChange(build, netlist), time).prove())
                    .orElse(Certainty.NOTHING);
        } catch (UnsuitableException e) {
            return Certainty.NOTHING;
        }
    }

    private Certainty prove() {
        try {
            if (rulesOut(() -> Trit.perhaps(symbolic.undecided()))
                    && rulesOut(() -> symbolic.anyChangesFrom(survey.slowest().isEmpty() ? 0 : survey.delay() + 1))) {
                reached = Certainty.WORST_DELAY;
                if (rulesOutForEach(this::isSlower)) {
                    reached = Certainty.EVERY_DELAY;
                    reached = rulesOutForEach(this::isNewGlitch) ? Certainty.EVERYTHING : reached;
                }
            }
            return reached;
        } catch (OutOfTimeException | UnsuitableException stopped) {
            return reached;
        }
    }

    private Trit isSlower(int output) {
        return symbolic.changesFrom(output, survey.slowest(output).isEmpty() ? 0 : survey.delay(output) + 1);
    }

    private Trit isNewGlitch(int output) {
        return survey.glitch(output).isPresent() ? Trit.NO : symbolic.glitches(output);
    }

    /** Goes on after a question that stays open, since the others may still improve the survey. */
    private boolean rulesOutForEach(IntFunction<Trit> question) {
        boolean all = true;
        for (int output = 0; output < survey.outputs(); output++) {
            int asked = output;
            all &= rulesOut(() -> question.apply(asked));
        }
        return all;
    }

    /** Runs changes of which something may be true, and returns whether none is left. The question follows the survey. */
    private boolean rulesOut(Supplier<Trit> question) {
        int bits = survey.runner.build.inputs.bits();
        for (int falseAlarms = 0; falseAlarms < MAX_FALSE_ALARMS; ) {
            Trit asked = question.get();
            Optional<BigInteger> pair = solver.find(asked.surely()).or(() -> solver.find(asked.possibly()));
            if (pair.isEmpty()) {
                return true;
            }
            falseAlarms += survey.add(InputChange.of(pair.get(), bits)) ? 0 : 1;
            solver.exclude(pair.get());
        }
        return false;
    }
}
