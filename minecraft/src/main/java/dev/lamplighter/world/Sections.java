package dev.lamplighter.world;

import static dev.lamplighter.world.facts.Messages.message;

import dev.lamplighter.input.scan.BadValueException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Palette numbers by position: a hash table of sections. A copy shares each section until one side writes to it. */
final class Sections {
    /** Beyond the game's own border at 30 million. With {@link #HEIGHT}, a section's place fits one long. */
    private static final int REACH = 1 << 25;

    private static final int HEIGHT = 1 << 22;

    /** With a file's largest array beside it, this still fits a heap of 512 MB. */
    private static final int MOST_BYTES = 200 << 20;

    private Object identity = new Object();
    private long[] keys = new long[16];
    private @Nullable Section[] sections = new Section[16];
    private int used;
    private int bytes;

    /** The section that was last written to, which the next block is likely to be in too. */
    private @Nullable Section open;

    private long openKey;

    interface Visitor {
        void visit(int x, int y, int z, int number);
    }

    static boolean reaches(int x, int y, int z) {
        return x >= -REACH && x < REACH && z >= -REACH && z < REACH && y >= -HEIGHT && y < HEIGHT;
    }

    /** A copy that may be written to. This one must not be written to again before {@link #disown}. */
    Sections copy() {
        Sections copy = new Sections();
        copy.keys = keys.clone();
        copy.sections = sections.clone();
        copy.used = used;
        copy.bytes = bytes;
        return copy;
    }

    /** Gives up the right to change the present sections in place, as a copy now shares them. */
    void disown() {
        identity = new Object();
        open = null;
    }

    int get(int x, int y, int z) {
        Section section = reaches(x, y, z) ? sections[slot(key(x, y, z))] : null;
        return section == null ? 0 : section.get(Section.cell(x, y, z));
    }

    /** Returns the number that was there. */
    int set(int x, int y, int z, int number) {
        long key = key(x, y, z);
        int cell = Section.cell(x, y, z);
        return open != null && key == openKey && open.isArray() ? open.replace(cell, number) : set(key, cell, number);
    }

    private int set(long key, int cell, int number) {
        int slot = slot(key);
        Section section = sections[slot];
        int old = section == null ? 0 : section.get(cell);
        if (old == number) {
            return old;
        }
        if (bytes > MOST_BYTES) {
            throw new BadValueException(message("limit.memory"));
        }
        bytes -= section == null ? 0 : section.weight();
        if (section == null) {
            section = new Section(identity);
            add(key, section);
        } else if (section.owner != identity) {
            section = new Section(identity, section);
            sections[slot] = section;
        }
        section.set(cell, number);
        bytes += section.weight();
        open = section;
        openKey = key;
        return old;
    }

    /** Visits every number but 0: section by section, and by y, z, x both between and within sections. */
    void forEach(Visitor visitor) {
        for (long key : sortedKeys()) {
            Section section = sections[slot(key)];
            if (section == null) {
                continue;
            }
            int x = ((int) key & 0x3FFFFF) * 16 - REACH;
            int z = ((int) (key >> 22) & 0x3FFFFF) * 16 - REACH;
            int y = (int) (key >> 44) * 16 - HEIGHT;
            for (int cell = section.next(0); cell < Section.CELLS; cell = section.next(cell + 1)) {
                visitor.visit(x + (cell & 15), y + (cell >> 8), z + (cell >> 4 & 15), section.get(cell));
            }
        }
    }

    private long[] sortedKeys() {
        long[] sorted = new long[used];
        int count = 0;
        for (int slot = 0; slot < keys.length; slot++) {
            if (sections[slot] != null) {
                sorted[count++] = keys[slot];
            }
        }
        Arrays.sort(sorted);
        return sorted;
    }

    private static long key(int x, int y, int z) {
        return (long) ((y + HEIGHT) >> 4) << 44 | (long) ((z + REACH) >> 4) << 22 | (x + REACH) >> 4;
    }

    private int slot(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (sections[slot] != null && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void add(long key, Section section) {
        if (++used * 2 > keys.length) {
            grow();
        }
        put(key, section);
    }

    private void put(long key, Section section) {
        int slot = slot(key);
        keys[slot] = key;
        sections[slot] = section;
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable Section[] oldSections = sections;
        keys = new long[oldKeys.length * 2];
        sections = new Section[oldKeys.length * 2];
        for (int slot = 0; slot < oldKeys.length; slot++) {
            Section section = oldSections[slot];
            if (section != null) {
                put(oldKeys[slot], section);
            }
        }
    }
}
