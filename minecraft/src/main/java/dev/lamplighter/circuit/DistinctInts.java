package dev.lamplighter.circuit;

import java.util.Arrays;

/** A set of numbers that keeps the order in which they were added, and does not box them. */
public final class DistinctInts {
    private static final int[] NONE = {};

    /** Up to this size, which most sets never pass, looking at every entry is quicker than hashing. */
    private static final int SCANNED = 24;

    private int[] entries = NONE;
    private int size;

    /** Open addressing: each slot holds one more than an entry's index, or 0. */
    private int[] slots = NONE;

    /** Returns false if it was there already. */
    public boolean add(int entry) {
        if (indexOf(entry) >= 0) {
            return false;
        }
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size + 4);
        }
        entries[size++] = entry;
        if (size > SCANNED) {
            int first = size - 1;
            if (2 * size > slots.length) {
                slots = new int[8 * Integer.highestOneBit(size)];
                first = 0;
            }
            for (int i = first; i < size; i++) {
                slots[slot(entries[i])] = i + 1;
            }
        }
        return true;
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return entries[index];
    }

    public int[] toArray() {
        return size == entries.length ? entries : Arrays.copyOf(entries, size);
    }

    /** Returns the entries and forgets them, so that the set can be used again. */
    public int[] drain() {
        int[] all = size == 0 ? NONE : Arrays.copyOf(entries, size);
        size = 0;
        slots = NONE;
        return all;
    }

    /** The index of an entry, or -1. */
    public int indexOf(int entry) {
        if (size > SCANNED) {
            return slots[slot(entry)] - 1;
        }
        for (int i = size - 1; i >= 0; i--) {
            if (entries[i] == entry) {
                return i;
            }
        }
        return -1;
    }

    private int slot(int entry) {
        int mask = slots.length - 1;
        int slot = (entry * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && entries[slots[slot] - 1] != entry) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
