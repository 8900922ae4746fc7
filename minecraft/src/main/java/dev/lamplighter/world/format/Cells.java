package dev.lamplighter.world.format;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cells of a box in the order that Sponge, Litematica and MCEdit all store them: x fastest, then z, then y. */
final class Cells {
    private Cells() {}

    /** The palette index of each cell in turn. */
    interface Indices {
        int nextIndex();

        void rewind();
    }

    /** The blocks of one file, counted against the limit over all its boxes. */
    static final class Reading {
        private final Build.Builder builder;
        private long positions;
        private long blocks;

        Reading(Build.Builder builder) {
            this.builder = builder;
        }

        /** Sets each cell to the palette's entry for the next index. Air never erases what an earlier box put there. */
        void read(Box box, Indices indices, @Nullable BlockState[] palette) {
            positions += Limits.volume(box);
            Limits.check(positions, Limits.POSITIONS, "positions in its regions");
            if (box.volume() == 0) {
                return;
            }
            if (blocks + box.volume() > Limits.BLOCKS) {
                refuseTooMany(box.volume(), indices, palette);
            }
            builder.include(box);
            Pos min = box.min();
            Pos max = box.max();
            // Most cells are plain air, so its index is remembered. No index fits this value until then.
            long air = Long.MIN_VALUE;
            for (int y = min.y(); y <= max.y(); y++) {
                for (int z = min.z(); z <= max.z(); z++) {
                    for (int x = min.x(); x <= max.x(); x++) {
                        int index = indices.nextIndex();
                        if (index != air && !put(x, y, z, index, palette)) {
                            air = index;
                        }
                    }
                }
            }
        }

        /** Counting is many times quicker than storing, so a file with too many blocks is refused sooner this way. */
        private void refuseTooMany(long cells, Indices indices, @Nullable BlockState[] palette) {
            long count = blocks;
            for (long left = cells; left > 0 && count + left > Limits.BLOCKS; left--) {
                BlockState state = lookUp(indices.nextIndex(), palette);
                if (state != null && !state.isAir()) {
                    Limits.check(++count, Limits.BLOCKS, "blocks");
                }
            }
            indices.rewind();
        }

        private static @Nullable BlockState lookUp(int index, @Nullable BlockState[] palette) {
            return index >= 0 && index < palette.length ? palette[index] : null;
        }

        /** Returns false for plain air. */
        private boolean put(int x, int y, int z, int index, @Nullable BlockState[] palette) {
            BlockState state = lookUp(index, palette);
            if (state == null) {
                throw pastPalette(new Pos(x, y, z), index, palette.length);
            }
            if (state.isAir() && state.equals(BlockState.AIR)) {
                return false;
            }
            if (!state.isAir() || builder.get(new Pos(x, y, z)).isAir()) {
                Limits.check(++blocks, Limits.BLOCKS, "blocks");
                builder.set(x, y, z, state);
            }
            return true;
        }
    }

    static IllegalArgumentException pastPalette(Pos pos, int index, int paletteSize) {
        return new IllegalArgumentException("the block at " + pos + " has the index " + Integer.toUnsignedString(index)
                + ", which is not in its palette of " + paletteSize + "; the file is damaged");
    }

    static IllegalArgumentException misfit(String shortOrLong, Box box) {
        return new IllegalArgumentException(
                "its block data is too " + shortOrLong + " for its size of " + box.size() + "; the file is damaged");
    }

    static void forEach(Build build, Box box, Consumer<BlockState> action) {
        forEachPosition(box, pos -> action.accept(build.get(pos)));
    }

    static void forEachPosition(Box box, Consumer<Pos> action) {
        Pos min = box.min();
        Pos max = box.max();
        for (int y = min.y(); y <= max.y(); y++) {
            for (int z = min.z(); z <= max.z(); z++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    action.accept(new Pos(x, y, z));
                }
            }
        }
    }
}
