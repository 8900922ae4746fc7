package dev.lamplighter.pipes.repair;

import static dev.lamplighter.pipes.repair.Plan.SIDES;

import dev.lamplighter.work.Job;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One solver's try at both objectives: first the fewest changes that the cuts so far allow, then, with no more changes
 * than that, the fewest additions. The second stage may find that rings cannot be avoided after all; its cuts then
 * make the next attempt change more.
 */
final class Attempt {
    private static final int ROUNDS = Integer.getInteger("rounds", 0);
    private static final boolean DEBUG = Boolean.getBoolean("debug");
    private final Plan plan;
    private final List<Cut> cuts;
    private final Consumer<Strands> onModel;
    private final Sat sat;
    private final Wishes wishes;
    private final Zone zone;
    private final Job job;

    /** Starts from the cuts in the list, and adds its own. Each map without leaks goes to {@code onModel}. */
    Attempt(Plan plan, List<Cut> cuts, Consumer<Strands> onModel, Job job) {
        this.job = job;
        this.plan = plan;
        this.cuts = cuts;
        this.onModel = onModel;
        this.sat = new Sat(job);
        this.wishes = new Wishes(sat);
        this.zone = new Zone(plan, sat, wishes);
        cuts.forEach(cut -> cut.impose(zone, sat));
    }

    /** Holds the solver to the fewest changes. Returns false if no number of changes is enough. */
    boolean minimiseChanges() {
        Objective changes = new Objective(sat, wishes);
        while (true) {
            Optional<List<Wish>> clash = wishes.clash();
            if (clash.isEmpty()) {
                onModel.accept(new Strands(plan, zone.model()));
                if (DEBUG) System.err.println(job.elapsed().toMillis() + " L1 " + changes.lowerBound());
                if (changes.isSettled()) {
                    fixChanges();
                    return true;
                }
                changes.settle();
            } else if (clash.get().isEmpty()) {
                return false;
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
                if (DEBUG)
                    System.err.println(job.elapsed().toMillis() + " L2 " + additions.lowerBound() + " "
                            + plan.costOf(shapes) + " rings "
                            + new Strands(plan, shapes).rings().size() + " settled " + additions.isSettled() + " cuts "
                            + cuts.size());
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
        for (int[] ring : strands.rings()) {
            for (Cut cut : Cut.around(ring, plan, shapes, zone)) {
                cuts.add(cut);
                cut.impose(zone, sat);
            }
        }
        return strands.rings().isEmpty();
    }
}
