package dev.lamplighter.pipes.repair;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * A number of broken wishes to keep low, by the OLL method: wishes that cannot all hold raise the lower bound by one,
 * and give way to a wish that only one of them be broken. Every solution costs the bound plus one for each wish, made
 * or still owed, that it breaks; so once none is owed, the solutions that break none are exactly the best.
 */
final class Objective {
    private final Sat sat;
    private final Wishes wishes;
    private final List<List<Wish>> unsettled = new ArrayList<>();

    Objective(Sat sat, Wishes wishes) {
        this.sat = sat;
        this.wishes = wishes;
    }

    /** Takes back wishes that cannot all hold. */
    void giveUp(Collection<Wish> core) {

        core.forEach(wishes::remove);
        unsettled.add(core.stream().sorted(Comparator.comparingInt(Wish::cell)).toList());
    }

    /** Returns true if no wish is owed. */
    boolean isSettled() {
        return unsettled.isEmpty();
    }

    /** Makes the wishes that are owed. Putting this off keeps the cores apart, and so small. */
    void settle() {
        for (List<Wish> core : unsettled) {
            for (Wish wish : core) {
                if (wish instanceof Wish.Fewer fewer) {
                    wishFewer(fewer.cell(), fewer.counter(), fewer.than() + 1);
                }
            }
            List<Integer> broken =
                    core.stream().map(wish -> Sat.not(wish.literal())).toList();
            wishFewer(core.get(0).cell(), new Counter(sat, broken), 2);
        }
        unsettled.clear();
    }

    private void wishFewer(int cell, Counter counter, int than) {
        int literal = Sat.not(counter.atLeast(than));
        if (literal != Sat.TRUE) {
            wishes.add(new Wish.Fewer(cell, literal, counter, than));
        }
    }
}
