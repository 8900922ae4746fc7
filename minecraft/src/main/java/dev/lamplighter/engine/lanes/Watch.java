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
    private final NavigableMap<Long, Trit> changes = new TreeMap<>();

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

    /** By game tick, counted from the start of the watch: whether it left a position changed. */
    public NavigableMap<Long, Trit> changes() {
        return changes;
    }

    void look() {
        Ternary ternary = agenda.ternary;
        Trit any = Trit.NO;
        for (Tap tap : taps) {
            int stirred = tap.wire.mayHaveChanged(agenda.now);
            if (stirred != Logic.FALSE) {
                Signal now = tap.read();
                any = ternary.or(any, ternary.and(Trit.of(stirred), tap.seen.differsFrom(now, ternary)));
                tap.seen = now;
            }
        }
        if (!any.isNever()) {
            changes.put(agenda.now - start, any);
        }
    }
}
