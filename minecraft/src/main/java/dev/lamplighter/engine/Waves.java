package dev.lamplighter.engine;

/**
 * The form of the table that tells what each change of a source does. It is one {@code int[]} of three sorts of entry.
 *
 * <ul>
 *   <li>A source's <i>head</i>: the mask of its levels, then where to go on for each pair of an old and a new one.
 *   <li>A <i>question</i>: the complement of another source's number, the mask of its levels, then where to go on for
 *       each.
 *   <li>A <i>wave</i>: events in the game's order, at least one. An event is a receiver, what to add to its pins, and a
 *       bit that says whether another follows.
 * </ul>
 */
final class Waves {
    static final int MORE = 1;

    /** The most nodes that events can name. */
    static final int MAX_NODES = 1 << 21;

    private static final int RECEIVER_SHIFT = 10;
    private static final int CHANGE_BITS = RECEIVER_SHIFT - 1;

    private Waves() {}

    static int event(int receiver, int change) {
        return receiver << RECEIVER_SHIFT | (change >> Word.PINS_SHIFT & ((1 << CHANGE_BITS) - 1)) << 1;
    }

    static int receiver(int event) {
        return event >> RECEIVER_SHIFT;
    }

    static int change(int event) {
        return event << (Integer.SIZE - RECEIVER_SHIFT) >> (Integer.SIZE - CHANGE_BITS) << Word.PINS_SHIFT;
    }

    /** Where the wave starts, for the source with this head and the nodes' present words. */
    static int find(int[] table, int head, int before, int after, int[] words) {
        int levels = table[head];
        int at = table[head + 1 + rank(levels, before) * Integer.bitCount(levels) + rank(levels, after)];
        for (int entry = table[at]; entry < 0; entry = table[at]) {
            at = table[at + 2 + rank(table[at + 1], words[~entry] & Word.LEVEL)];
        }
        return at;
    }

    private static int rank(int levels, int level) {
        return Integer.bitCount(levels & ((1 << level) - 1));
    }
}
