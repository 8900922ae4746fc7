package dev.lamplighter.engine.compiled;

import java.util.Arrays;

/**
 * All that the inner loop writes, in one array, since each further array would cost it two registers. In order:
 *
 * <ul>
 *   <li>for each node, at its {@link #address}, its {@link NodeWord} and then the address of the next node in its
 *       bucket of the {@link TimingWheel};
 *   <li>a like pair for each bucket, as the head of its list;
 *   <li>the nodes whose requests for ticks the wheel has yet to file;
 *   <li>the torches that have turned off, which the {@link BurnoutCounter} has yet to count.
 * </ul>
 */
final class StateArray {

    // The first nodes are constants, which are never in the wheel, so their links are free to hold three variables.

    /** The word that a source had before the change whose wave is being delivered. */
    static final int PREVIOUS_WORD = next(address(0));

    /** Where the next request goes. */
    static final int REQUESTS_END = next(address(1));

    /** Where the next torch goes. */
    static final int TORCHES_END = next(address(2));

    private final MergedGates merged;

    final int[] ints;
    final int buckets;
    final int requests;
    final int torches;

    /** Each list has room for every node, and for the one more that the inner loop writes whether it counts or not. */
    StateArray(int[] words, MergedGates merged) {
        this.merged = merged;
        buckets = address(words.length);
        requests = buckets + address(TimingWheel.BUCKETS);
        torches = requests + words.length + 1;
        ints = new int[torches + words.length + 1];
        emptyLists();
        for (int node = 0; node < words.length; node++) {
            setWord(node, words[node]);
        }
    }

    static int address(int node) {
        return node << 1;
    }

    /** The index that holds the address of the next node in the same bucket. */
    static int next(int address) {
        return address + 1;
    }

    static int node(int address) {
        return address >> 1;
    }

    int word(int node) {
        return ints[address(node)];
    }

    void setWord(int node, int word) {
        ints[address(node)] = word;
    }

    /** Unlike the word, this is right for any of a group of merged gates. */
    int level(int node) {
        return NodeWord.level(word(merged.leader(node)));
    }

    /** Leaves out the two lists, which must be empty. */
    int[] save() {
        return Arrays.copyOf(ints, requests);
    }

    void restore(int[] saved) {
        System.arraycopy(saved, 0, ints, 0, saved.length);
        emptyLists();
    }

    private void emptyLists() {
        ints[REQUESTS_END] = requests;
        ints[TORCHES_END] = torches;
    }
}
