package dev.lamplighter.mend;

import dev.lamplighter.mend.move.Move;
import dev.lamplighter.mend.screen.Case;
import dev.lamplighter.mend.screen.Crew;
import dev.lamplighter.mend.screen.Screen;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A build with some edits made on trust, and the cases that it still fails. A search goes on from several at once. */
final class Stage {
    /** Enough failing cases to tell a part of a repair from luck. */
    private static final int FAILING = 12;

    /** How many failing cases stay ahead of any that passed here but has caught out a move. */
    private static final int VANGUARD = 2;

    final Move made;
    final Crew crew;

    private final List<Case> failing = new ArrayList<>();
    private final List<Case> passing = new ArrayList<>();

    /** The order in which to try cases on a move: those most likely to fail it first. */
    private final List<Case> order;

    /** Runs cases until enough have failed. */
    Stage(Move made, Crew crew, List<Case> cases) {
        this.made = made;
        this.crew = crew;
        Screen screen = crew.screen(made);
        for (int i = 0; i < cases.size() && failing.size() < FAILING; i++) {
            (screen.passes(cases.get(i)) ? passing : failing).add(cases.get(i));
        }
        Set<Case> all = new LinkedHashSet<>(failing);
        all.addAll(cases);
        order = new ArrayList<>(all);
    }

    List<Case> failing() {
        return failing;
    }

    List<Case> passing() {
        return passing;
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
}
