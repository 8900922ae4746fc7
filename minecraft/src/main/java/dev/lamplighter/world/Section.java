package dev.lamplighter.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A cube of 16 blocks a side, holding palette numbers; 0 is air. It is a sorted list while it holds few blocks and an
 * array after that, so a scattered build costs no more memory for each block than a solid one, within a constant.
 */
final class Section {
    static final int CELLS = 16 * 16 * 16;

    private static final int MOST_LISTED = 64;

    /** The only table that may change this section in place. The others that share it copy it before they write. */
    final Object owner;

    /** Each is {@code cell << 16 | number}, in order. */
    private int[] listed;

    private int count;
    private char @Nullable [] cells;

    Section(Object owner) {
        this.owner = owner;
        this.listed = new int[2];
    }

    Section(Object owner, Section original) {
        this.owner = owner;
        this.listed = original.listed.clone();
        this.count = original.count;
        this.cells = original.cells == null ? null : original.cells.clone();
    }

    static int cell(int x, int y, int z) {
        return (y & 15) << 8 | (z & 15) << 4 | (x & 15);
    }

    /** Roughly the bytes of heap that it takes. */
    int weight() {
        return 96 + (cells == null ? listed.length * Integer.BYTES : CELLS * Character.BYTES);
    }

    int get(int cell) {
        if (cells != null) {
            return cells[cell];
        }
        int at = search(cell);
        return at < count && listed[at] >> 16 == cell ? listed[at] & 0xFFFF : 0;
    }

    boolean isArray() {
        return cells != null;
    }

    /** Returns the number that was there. */
    int replace(int cell, int number) {
        int old = get(cell);
        set(cell, number);
        return old;
    }

    void set(int cell, int number) {
        if (cells != null) {
            cells[cell] = (char) number;
            return;
        }
        int at = search(cell);
        if (at < count && listed[at] >> 16 == cell) {
            listed[at] = cell << 16 | number;
        } else if (count < MOST_LISTED) {
            insert(at, cell << 16 | number);
        } else {
            spread()[cell] = (char) number;
        }
    }

    /** The first cell from this one on that is not plain air, or {@link #CELLS}. */
    int next(int cell) {
        if (cells != null) {
            int at = cell;
            while (at < CELLS && cells[at] == 0) {
                at++;
            }
            return at;
        }
        int at = search(cell);
        while (at < count && (listed[at] & 0xFFFF) == 0) {
            at++;
        }
        return at < count ? listed[at] >> 16 : CELLS;
    }

    private int search(int cell) {
        int found = Arrays.binarySearch(listed, 0, count, cell << 16);
        return found < 0 ? -found - 1 : found;
    }

    private void insert(int at, int entry) {
        if (count == listed.length) {
            listed = Arrays.copyOf(listed, count * 2);
        }
        System.arraycopy(listed, at, listed, at + 1, count - at);
        listed[at] = entry;
        count++;
    }

    private char[] spread() {
        char[] all = new char[CELLS];
        for (int i = 0; i < count; i++) {
            all[listed[i] >> 16] = (char) listed[i];
        }
        cells = all;
        listed = new int[0];
        count = 0;
        return all;
    }
}
