package dev.lamplighter.engine.compiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers the distinct arrays that it is shown, from 0. It copies each new one, so a caller can fill one buffer again and again. */
final class DistinctArrays {
    private final List<int[]> arrays = new ArrayList<>();

    /** Open addressing: each slot holds one more than an array's number, or 0. */
    private int[] slots = new int[16];

    /** The number of the array that equals a range, which is added if it is new. */
    int number(int[] values, int from, int to) {
        int slot = slot(values, from, to);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        arrays.add(Arrays.copyOfRange(values, from, to));
        slots[slot] = arrays.size();
        if (2 * arrays.size() > slots.length) {
            grow();
        }
        return arrays.size() - 1;
    }

    /** By number. */
    List<int[]> all() {
        return arrays;
    }

    /** Adds a range to a hash. The values are small, and with the usual multiplier of 31 many arrays would collide. */
    static int hash(int start, int[] values, int from, int to) {
        int hash = start;
        for (int i = from; i < to; i++) {
            hash = (hash + values[i] + 1) * 0x9E3779B1;
        }
        return hash;
    }

    private int slot(int[] values, int from, int to) {
        int hash = hash(0, values, from, to);
        int mask = slots.length - 1;
        for (int slot = hash >>> Integer.numberOfLeadingZeros(mask); ; slot = (slot + 1) & mask) {
            int[] known = slots[slot] == 0 ? null : arrays.get(slots[slot] - 1);
            if (known == null || Arrays.equals(known, 0, known.length, values, from, to)) {
                return slot;
            }
        }
    }

    private void grow() {
        slots = new int[4 * slots.length];
        for (int number = 0; number < arrays.size(); number++) {
            slots[slot(arrays.get(number), 0, arrays.get(number).length)] = number + 1;
        }
    }
}
