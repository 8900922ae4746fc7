package dev.lamplighter.pipes.repair;

import static dev.lamplighter.pipes.repair.Plan.SIDES;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One solver's try at both objectives: first the fewest changes that the cuts so far allow, then, with no more changes
 * than that, the fewest additions. The second stage may find that rings cannot be avoided after all; its cuts then
 * make the next attempt change more.
 */
final class Attempt {
    /** How often rings are cut before the bound is raised, in the hope of a repair to show meanwhile. */
    private static final int ROUNDS = 3;

    private final Plan plan;
    private final Set<Cut> cuts;
    private final Consumer<Strands> onModel;
    private final Sat sat;
    private final Wishes wishes;
    private final Zone zone;

    /** Starts from the cuts in the list, and adds its own. Each map without leaks goes to {@code onModel}. */
    Attempt(Plan plan, Set<Cut> cuts, Consumer<Strands> onModel, Sat sat, boolean thorough) {
        this.plan = plan;
        this.cuts = cuts;
        this.onModel = onModel;
        this.sat = sat;
        this.wishes = new Wishes(sat, thorough);
        this.zone = new Zone(plan, sat, wishes);
        cuts.forEach(cut -> cut.impose(zone, sat));
    }

    /** Holds the solver to the fewest changes. */
    void minimiseChanges() {
        Objective changes = new Objective(sat, wishes);
        while (true) {
            Optional<List<Wish>> clash = wishes.clash();
            if (clash.isEmpty()) {
                onModel.accept(new Strands(plan, zone.model()));
                if (changes.isSettled()) {
                    fixChanges();
                    return;
                }
                changes.settle();
            } else if (clash.get().isEmpty()) {
                throw new IllegalStateException("Some route always joins the terminals");
            } else if (clash.get().stream().anyMatch(this::isAboutEmptyCell)) {
                // Additions are free at this stage; these wishes only keep the zone small.
                clash.get().stream().filter(this::isAboutEmptyCell).forEach(this::withdraw);
            } else {
                giveUp(changes, clash.get());
            }
        }
    }

    /** Returns the best repair with that few changes, or nothing if each one has a ring. */
    Optional<byte[]> minimiseAdditions() {
        Objective additions = new Objective(sat, wishes);
        int rounds = 0;
        while (true) {
            Optional<List<Wish>> clash = wishes.clash();
            if (clash.isEmpty()) {
                byte[] shapes = zone.model();
                boolean whole = cutRings(shapes);
                if (whole && additions.isSettled()) {
                    return Optional.of(shapes);
                }
                if (whole || rounds++ >= ROUNDS) {
                    rounds = 0;
                    additions.settle();
                }
            } else if (clash.get().isEmpty()) {
                return Optional.empty();
            } else {
                giveUp(additions, clash.get());
            }
        }
    }

    /** Returns another repair as good as the one that {@link #minimiseAdditions} just gave, if there is one. */
    Optional<byte[]> rivalOf(byte[] best) {
        sat.require(zone.looseCells()
                .flatMap(cell -> IntStream.range(0, SIDES)
                        .map(side -> Sat.is(zone.pipe(cell, side), !Plan.opens(best[cell], side))))
                .toArray());
        while (wishes.clash().isEmpty()) {
            byte[] shapes = zone.model();
            if (cutRings(shapes)) {
                return Optional.of(shapes);
            }
        }
        return Optional.empty();
    }

    private boolean isAboutEmptyCell(Wish wish) {
        return wish instanceof Wish.Untouched && !plan.isTile(wish.cell());
    }

    private void withdraw(Wish wish) {
        wishes.remove(wish);
        zone.letGo(wish.cell());
    }

    private void giveUp(Objective objective, List<Wish> core) {
        objective.giveUp(core);
        core.stream().filter(Wish.Untouched.class::isInstance).forEach(wish -> zone.letGo(wish.cell()));
    }

    private void fixChanges() {
        for (Wish wish : wishes.all()) {
            wishes.remove(wish);
            if (!isAboutEmptyCell(wish)) {
                sat.require(wish.literal());
            }
        }
        zone.fixTiles();
    }

    /** Forbids the model's rings, and returns true if it had none. */
    private boolean cutRings(byte[] shapes) {
        Strands strands = new Strands(plan, shapes);
        onModel.accept(strands);
        // A ring of new pipes alone is the solver's idle doodle, and must not block the way round a real one.
        byte[] real = strands.without(this::isDoodle);
        for (int[] ring : strands.rings()) {
            if (isDoodle(ring)) {
                new Moat(plan, zone, shapes, ring).cut().impose(zone, sat);
            } else {
                surround(new Moat(plan, zone, real, ring));
            }
        }
        return strands.rings().isEmpty();
    }

    private void surround(Moat moat) {
        do {
            Cut cut = moat.cut();
            cuts.add(cut);
            cut.impose(zone, sat);
        } while (moat.widen());
    }

    private boolean isDoodle(int[] ring) {
        return IntStream.of(ring).noneMatch(step -> plan.isTile(step / SIDES));
    }
}
