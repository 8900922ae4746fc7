package dev.lamplighter.mend;

import dev.lamplighter.mend.move.Move;
import dev.lamplighter.mend.screen.Case;
import dev.lamplighter.mend.screen.Crew;
import dev.lamplighter.mend.screen.Exam;
import dev.lamplighter.mend.screen.Screen;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A build with some edits made on trust, and the cases that it still fails. A search goes on from several at once. */
final class Stage {
    /** Enough failing cases to tell a part of a repair from luck. */
    private static final int FAILING = 12;

    private static final int PASSING = 20;

    /** The expectations that may fail before a test of steps is given up for marking. */
    private static final int TOLERANCE = 12;

    /** How many failing cases stay ahead of any that passed here but has caught out a move. */
    private static final int VANGUARD = 2;

    final Move made;
    final Crew crew;
    private final List<Case> failing = new ArrayList<>();

    /** The order in which to try cases on a move: those most likely to fail it first. */
    private final List<Case> order;

    private final List<Case> marked = new ArrayList<>();
    private final List<Integer> marks = new ArrayList<>();
    private final int markedFailing;
    private int missingMarks;

    /**
     * What a move does to the marked cases.
     *
     * @param gain the share of the missing marks that it wins
     * @param loss how many marks it loses
     * @param pattern equal for moves that win and lose the same marks
     */
    record Progress(double gain, int loss, int pattern) {
        static final Progress NONE = new Progress(0, 0, 0);
    }

    /** Runs cases until enough have failed. */
    Stage(Move made, Crew crew, List<Case> cases, Exam exam) {
        this.made = made;
        this.crew = crew;
        Screen screen = crew.screen(made);
        List<Case> passing = new ArrayList<>();
        for (int i = 0; i < cases.size() && failing.size() < FAILING; i++) {
            (screen.passes(cases.get(i)) ? passing : failing).add(cases.get(i));
        }
        Set<Case> all = new LinkedHashSet<>(failing);
        all.addAll(cases);
        order = new ArrayList<>(all);
        // Tests of steps are long, so they are marked only where inputs tell too little.
        boolean byInputs = failing.stream().filter(exam::isInput).count() > VANGUARD;
        Predicate<Case> quick = one -> !byInputs || exam.isInput(one);
        failing.stream().filter(quick).forEach(marked::add);
        markedFailing = marked.size();
        passing.stream().filter(quick).limit(PASSING).forEach(marked::add);
        for (Case one : marked) {
            int won = screen.marks(one, TOLERANCE);
            marks.add(won);
            missingMarks += Math.min(TOLERANCE, screen.fullMarks(one) - won);
        }
    }

    List<Case> failing() {
        return failing;
    }

    List<Case> order() {
        return order;
    }

    /** Moves up a case that has failed a move, since it may well fail the next. */
    void promote(Case killer) {
        int place = Math.min(VANGUARD, failing.size());
        int now = order.indexOf(killer);
        if (now < 0 || now > place) {
            order.remove(killer);
            order.add(place, killer);
        }
    }

    /** Marks the move that a screen has fitted. Gives up on one that wins nothing and loses something. */
    Progress progress(Screen screen) {
        int won = 0;
        int lost = 0;
        int pattern = 0;
        for (int i = 0; i < marked.size() && lost <= Math.min(won, 2); i++) {
            int change = screen.marks(marked.get(i), TOLERANCE) - marks.get(i);
            won += Math.max(0, change);
            lost += Math.max(0, -change);
            pattern = 31 * pattern + change;
            if (won == 0 && i >= markedFailing + VANGUARD) {
                break;
            }
        }
        return new Progress(Math.min(1, (double) won / Math.max(1, missingMarks)), lost, pattern);
    }
}
