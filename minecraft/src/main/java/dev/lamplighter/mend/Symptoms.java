package dev.lamplighter.mend;

import dev.lamplighter.mend.move.Move;
import dev.lamplighter.mend.screen.Case;
import dev.lamplighter.mend.screen.Crew;
import dev.lamplighter.mend.screen.Exam;
import dev.lamplighter.mend.screen.Screen;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cases that a build fails, and how far a sketch can be trusted to try moves on it. */
final class Symptoms {
    /** The inputs of claims that are tried on the reference engine. The verifier finds what these miss. */
    private static final int EXACT_INPUTS = 32;

    /** How many of the sketch's failures are checked before it is believed. */
    private static final int AUDITED = 3;

    private final Exam exam;
    private final Crew exact;
    private final List<Case> known;
    private final Stage sketched;
    private final boolean movesThings;
    private final boolean trusted;
    private @Nullable Stage exactRoot;

    /**
     * Runs a sample of the cases on a sketch.
     *
     * @param movesThings whether the build has parts that a sketch leaves out
     * @param known cases that are known to fail
     */
    Symptoms(Exam exam, Crew exact, Crew sketches, boolean movesThings, List<Case> known) {
        this.exam = exam;
        this.exact = exact;
        this.movesThings = movesThings;
        sketched = new Stage(Screen.UNTOUCHED, sketches, joined(known, exam.cases()));
        Screen reference = exact.screen(Screen.UNTOUCHED);
        List<Case> audited = sketched.failing().stream().limit(AUDITED).toList();
        List<Case> confirmed = audited.stream()
                .filter(one -> known.contains(one) || !reference.passes(one))
                .toList();
        trusted = !movesThings && sketched.failing().containsAll(known) && confirmed.equals(audited);
        this.known = joined(known, confirmed);
    }

    /** Whether the build is sure to fail. If not it still may, since the sample is not the whole spec. */
    boolean areConfirmed() {
        return !known.isEmpty();
    }

    boolean movesThings() {
        return movesThings;
    }

    boolean trustsSketch() {
        return trusted;
    }

    /** The build as saved, on the fastest crew that is right about it. */
    Stage root() {
        return trusted ? sketched : exactRoot();
    }

    /**
     * The build as saved on a sketch, if that sees anything wrong. One that is wrong about the broken build, as it is
     * about a torch that burns out, may still be right about the mended one.
     */
    Optional<Stage> sketched() {
        boolean blind = movesThings && exam.looksAtBlocks();
        return Optional.of(sketched).filter(stage -> !blind && !stage.failing().isEmpty());
    }

    Stage exactRoot() {
        if (exactRoot == null) {
            exactRoot = new Stage(Screen.UNTOUCHED, exact, joined(known, exam.cases(EXACT_INPUTS)));
        }
        return exactRoot;
    }

    Stage after(Stage parent, Move made, List<Case> counterexamples) {
        // In the parent's order its failing cases would be all that is marked; most of those are to pass now.
        List<Case> sample = isSketched(parent) ? exam.cases() : exam.cases(EXACT_INPUTS);
        return new Stage(made, parent.crew, joined(joined(counterexamples, known), sample));
    }

    boolean isSketched(Stage stage) {
        return !stage.crew.equals(exact);
    }

    boolean passesExactly(Move move, Case one) {
        Screen screen = exact.screen(Screen.UNTOUCHED);
        return screen.fit(move) && screen.passes(one);
    }

    private static List<Case> joined(List<Case> first, List<Case> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
