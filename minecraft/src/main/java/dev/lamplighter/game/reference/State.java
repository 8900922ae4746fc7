package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Grid;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** All that changes as a world runs. */
final class State {
    final Grid grid;
    Schedule schedule = new Schedule();
    Burnouts burnouts = new Burnouts();

    /** First in, first out, with no duplicates. */
    final Set<Stroke> strokes = new LinkedHashSet<>();

    /** By cell, in the order of ticking, which is the order of making. */
    final Map<Integer, Ticker> tickers = new LinkedHashMap<>();

    long time;

    /** How many hoppers there have been. */
    long hoppers;

    /** How many choices have been left to chance. */
    long draws;

    State(Grid grid) {
        this.grid = grid;
    }

    State copy() {
        State copy = new State(grid.copy());
        copy.copyAllButBlocks(this);
        return copy;
    }

    void copyFrom(State other) {
        grid.copyFrom(other.grid);
        copyAllButBlocks(other);
    }

    private void copyAllButBlocks(State other) {
        schedule = other.schedule.copy();
        burnouts = other.burnouts.copy();
        strokes.clear();
        strokes.addAll(other.strokes);
        tickers.clear();
        tickers.putAll(other.tickers);
        time = other.time;
        hoppers = other.hoppers;
        draws = other.draws;
    }
}
