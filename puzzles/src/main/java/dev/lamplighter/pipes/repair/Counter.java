package dev.lamplighter.pipes.repair;

import java.util.ArrayList;
import java.util.List;

/** Counts how many of some literals hold: a totalizer, built only as high as it is asked to count. */
final class Counter {
    private final Sat sat;
    private final int size;
    private final List<Counter> halves;
    private final List<Integer> atLeast = new ArrayList<>(List.of(Sat.TRUE));

    Counter(Sat sat, List<Integer> literals) {
        this.sat = sat;
        this.size = literals.size();
        if (size == 1) {
            halves = List.of();
            atLeast.add(literals.get(0));
        } else {
            halves = List.of(
                    new Counter(sat, literals.subList(0, size / 2)),
                    new Counter(sat, literals.subList(size / 2, size)));
        }
    }

    /** Returns a literal that is forced to hold when at least so many of the counted ones do. */
    int atLeast(int count) {
        if (count > size) {
            return Sat.FALSE;
        }
        while (atLeast.size() <= count) {
            int total = atLeast.size();
            int reached = sat.variable(false);
            for (int left = 0; left <= total; left++) {
                sat.require(
                        Sat.not(halves.get(0).atLeast(left)),
                        Sat.not(halves.get(1).atLeast(total - left)),
                        reached);
            }
            atLeast.add(reached);
        }
        return atLeast.get(count);
    }
}
