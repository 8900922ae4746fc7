package dev.lamplighter.engine.lanes;

import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Notes at which game ticks some positions may change. */
public final class Watch {
    private final Agenda agenda;
    private final Board board;
    private final long start;
    private final List<Tap> taps = new ArrayList<>();
    private final NavigableMap<Long, Integer> changes = new TreeMap<>();

    private static final class Tap {
        final Wire wire;
        final boolean graded;
        Signal seen;

        Tap(Wire wire, boolean graded) {
            this.wire = wire;
            this.graded = graded;
            seen = read();
        }

        Signal read() {
            return graded ? wire.strength() : Signal.of(wire.on());
        }
    }

    Watch(Agenda agenda, Board board) {
        this.agenda = agenda;
        this.board = board;
        start = agenda.now;
    }

    /** Watches a position's strength if {@code graded}, and otherwise only whether it is on. */
    public void add(Pos pos, boolean graded) {
        taps.add(new Tap(board.tap(pos), graded));
    }

    /** By game tick, counted from the start of the watch: the lanes in which it may have left a position changed. */
    public NavigableMap<Long, Integer> changes() {
        return changes;
    }

    void look() {
        Logic logic = agenda.ternary.logic();
        int any = Logic.FALSE;
        for (Tap tap : taps) {
            int stirred = tap.wire.mayHaveChanged(agenda.now);
            if (stirred != Logic.FALSE) {
                Signal now = tap.read();
                any = logic.or(
                        any,
                        logic.and(
                                stirred,
                                tap.seen.differsFrom(now, agenda.ternary).possibly()));
                tap.seen = now;
            }
        }
        if (any != Logic.FALSE) {
            changes.put(agenda.now - start, any);
        }
    }
}
