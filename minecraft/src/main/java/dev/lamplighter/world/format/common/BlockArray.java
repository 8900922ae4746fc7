package dev.lamplighter.world.format.common;

import static dev.lamplighter.world.facts.Messages.message;

import dev.lamplighter.text.Message;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cells of a box in the order that Sponge, Litematica and MCEdit all store them: x fastest, then z, then y. */
public final class BlockArray {
    private BlockArray() {}

    /** The palette index of each cell in turn. */
    public interface Indices {
        int nextIndex();

        /** Passes over up to {@code most} cells that have an index, if that is quicker than reading them. Returns how many. */
        default int skip(int index, int most) {
            return 0;
        }

        void rewind();
    }

    /** Reads the arrays of one file into a build. The size limits apply to all of them together. */
    public static final class Reader {
        private static final Message BLOCKS = message("things.blocks");

        private final Build.Builder builder;
        private long positions;
        private long blocks;

        public Reader(Build.Builder builder) {
            this.builder = builder;
        }

        /** Sets each cell to the palette's entry for the next index. Air never erases what an earlier box put there. */
        public void read(Box box, Indices indices, @Nullable BlockState[] palette) {
            positions += SizeLimits.volume(box);
            SizeLimits.check(positions, SizeLimits.POSITIONS, message("things.region-positions"));
            if (box.volume() == 0) {
                return;
            }
            if (blocks + box.volume() > SizeLimits.BLOCKS) {
                refuseTooMany(box.volume(), indices, palette);
            }
            builder.include(box);
            Pos min = box.min();
            Pos max = box.max();
            for (int y = min.y(); y <= max.y(); y++) {
                for (int z = min.z(); z <= max.z(); z++) {
                    readRow(min.x(), max.x(), y, z, indices, palette);
                }
            }
        }

        private void readRow(int firstX, int lastX, int y, int z, Indices indices, @Nullable BlockState[] palette) {
            // Most cells are plain air, so its index is skipped once it is known. Until then this matches no int.
            long air = Long.MIN_VALUE;
            for (int x = firstX; x <= lastX; x++) {
                int index = indices.nextIndex();
                if (index == air || !put(x, y, z, index, palette)) {
                    air = index;
                    x += indices.skip(index, lastX - x);
                }
            }
        }

        /** Counting is many times quicker than storing, so a file with too many blocks is refused sooner this way. */
        private void refuseTooMany(long cells, Indices indices, @Nullable BlockState[] palette) {
            long count = blocks;
            for (long left = cells; left > 0 && count + left > SizeLimits.BLOCKS; left--) {
                BlockState state = lookUp(indices.nextIndex(), palette);
                if (state != null && !state.isAir()) {
                    SizeLimits.check(++count, SizeLimits.BLOCKS, BLOCKS);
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
                throw FormatErrors.notInPalette(new Pos(x, y, z), index, palette.length);
            }
            if (state.isAir() && state.equals(BlockState.AIR)) {
                return false;
            }
            if (!state.isAir() || builder.get(new Pos(x, y, z)).isAir()) {
                SizeLimits.check(++blocks, SizeLimits.BLOCKS, BLOCKS);
                builder.set(x, y, z, state);
            }
            return true;
        }
    }

    public static void forEach(Build build, Box box, Consumer<BlockState> action) {
        forEachPosition(box, pos -> action.accept(build.get(pos)));
    }

    public static void forEachPosition(Box box, Consumer<Pos> action) {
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
