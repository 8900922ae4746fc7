package dev.lamplighter.engine.mixed;

import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Pos;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BinaryOperator;

/** What runs have done beyond their islands, and so what the next run must allow. */
final class IslandNeeds {
    /** What a position needs, from the least to the most. */
    enum Need {
        /** See {@link Islands#ownWithSenders}. */
        OWNED,
        /** See {@link MovableCells#loosen}. */
        LOOSE,
        /** See {@link MovableCells#free}. */
        FREE,
        /** No island will do. */
        REFERENCE
    }

    private final Map<Pos, Need> needs = new LinkedHashMap<>();

    boolean isEmpty() {
        return needs.isEmpty();
    }

    Pos first() {
        return needs.keySet().iterator().next();
    }

    void add(Pos pos, Need need) {
        needs.merge(pos, need, BinaryOperator.maxBy(Comparator.naturalOrder()));
    }

    IslandNeeds plus(IslandNeeds other) {
        IslandNeeds both = new IslandNeeds();
        needs.forEach(both::add);
        other.needs.forEach(both::add);
        return both;
    }

    /** Whether wider islands than another's could meet these needs. */
    boolean canBeMetBeyond(IslandNeeds other) {
        return !needs.containsValue(Need.REFERENCE) && !needs.equals(other.needs);
    }

    void addTo(Islands islands, Grid grid) {
        needs.forEach((pos, need) -> {
            int cell = grid.cellOrNew(pos);
            switch (need) {
                case OWNED -> islands.ownWithSenders(cell);
                case LOOSE -> islands.looseCells.loosen(cell);
                case FREE, REFERENCE -> islands.looseCells.free(cell);
            }
        });
    }
}
