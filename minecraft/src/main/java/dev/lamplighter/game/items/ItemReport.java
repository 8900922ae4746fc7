package dev.lamplighter.game.items;

import dev.lamplighter.world.Pos;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What became of the items in a run. Boxes' contents are counted, and ids are without {@code minecraft:}.
 *
 * @param ticks how long it ran
 * @param kinds those of which any moved, the busiest first
 * @param losses the largest first
 * @param breakages those that dropped a kind of item of which some were lost, the earliest first
 * @param supplied whether the build was saved with any items, or was given any
 */
public record ItemReport(
        long ticks, List<Account> kinds, List<Loss> losses, List<Breakage> breakages, boolean supplied) {

    /**
     * One kind of item.
     *
     * @param in dropped by the test, or taken by the build from a chest, a barrel or a container that the test fills
     * @param out drained by the test, or gained by a chest, barrel or box with no hopper under it
     * @param made by crafting, smelting and the like
     * @param used likewise, or as fuel
     * @param ends where there are more than at the start, the most first
     */
    public record Account(String item, long in, long out, long made, long used, List<End> ends) {}

    /**
     * Where some items ended up.
     *
     * @param holder the name of a block or a minecart; {@link #DRAINED}; or {@link #LOOSE}
     * @param count how many more than at the start
     */
    public record End(String holder, Pos at, long count) {
        /** Taken out by the test. */
        public static final String DRAINED = "drained";

        /** Dropped items that are still on their way. */
        public static final String LOOSE = "loose";
    }

    /** Items of one kind that were lost in one way in one cell, from one game tick to another. */
    public record Loss(Fate fate, String item, Pos at, long count, long firstTick, long lastTick) implements Tally {}

    /** Items of one kind that blocks or minecarts dropped as they broke in one cell, from one game tick to another. */
    public record Breakage(String item, Pos at, long count, long firstTick, long lastTick) implements Tally {}

    /** A count of one kind of item in one cell, over some game ticks. */
    public sealed interface Tally {
        String item();

        Pos at();

        long count();

        long firstTick();

        long lastTick();
    }

    /** The ways of being lost. */
    public enum Fate {
        BURNT,
        CACTUS,
        DESPAWNED,
        /** Out of the bottom of the build. */
        FELL,
        /** Bone meal that a hopper took from a composter and had no place for. */
        VOIDED,
        /** At rest, with nothing picking it up. */
        LYING,
        /** At rest in water or inside a block, or in a hopper whose container will not take it. */
        STUCK
    }

    /** Whether there is anything to tell. There is not for a clock or a latch that only passes an item to and fro. */
    public boolean isWorthShowing() {
        return supplied
                && (!losses.isEmpty() || kinds.stream().anyMatch(kind -> kind.in() + kind.out() + kind.made() > 0));
    }

    /** In all, not counting the boxes themselves. */
    public long in() {
        return total(Account::in);
    }

    /** In all, not counting the boxes themselves. */
    public long out() {
        return total(Account::out);
    }

    public long lost() {
        return losses.stream().mapToLong(Loss::count).sum();
    }

    public long perHour(long count) {
        return Math.round(Pace.perHour(count, ticks));
    }

    private long total(ToLongFunction<Account> part) {
        return kinds.stream()
                .filter(kind -> ItemKind.ALL.includes(kind.item()))
                .mapToLong(part)
                .sum();
    }
}
