package dev.lamplighter.world.nbt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import java.util.function.IntFunction;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import org.junit.jupiter.api.Test;

class NbtReaderTest {
    private static final NbtLimits ONE_MEGABYTE = new NbtLimits("it", 128, 1);

    @Test
    void readsWhatTheLibraryWritesHoweverTheStreamIsCutUp() throws IOException {
        Random random = new Random(1);
        CompoundBinaryTag written = listOf(
                3_000,
                i -> CompoundBinaryTag.builder()
                        .putString("key" + random.nextInt(2_000), "상자\0".repeat(random.nextInt(4)) + random.nextInt(9))
                        .putString("longest", i % 1_000 == 0 ? "x".repeat(65_535) : "")
                        .putByte("byte", (byte) random.nextInt())
                        .putShort("short", (short) random.nextInt())
                        .putFloat("float", -random.nextFloat())
                        .putDouble("double", random.nextGaussian())
                        .putIntArray("ints", random.ints(3).toArray())
                        .putLongArray("longs", random.longs(3).toArray())
                        .putByteArray("bytes", new byte[i == 7 ? 200_000 : 2])
                        .build());
        for (int most : new int[] {1, 7, 5_000, Integer.MAX_VALUE}) {
            InputStream pieces = new ByteArrayInputStream(bytes(written)) {
                @Override
                public synchronized int read(byte[] into, int offset, int length) {
                    return super.read(into, offset, Math.min(length, most));
                }
            };
            assertThat(new NbtReader(pieces, NbtLimits.BUILD).readRoot()).isEqualTo(written);
        }
    }

    @Test
    void equalInventoriesCountOnceTowardsTheLimitOnMemory() throws IOException {
        CompoundBinaryTag alike = listOf(1_000, barrel -> inventory(0));
        assertThat(readInOneMegabyte(alike)).isEqualTo(alike);
        assertThatThrownBy(() -> readInOneMegabyte(listOf(1_000, NbtReaderTest::inventory)))
                .hasMessageContaining("needs over 1 MB");
    }

    private static CompoundBinaryTag inventory(int count) {
        return listOf(
                27,
                slot -> CompoundBinaryTag.builder()
                        .putInt("Slot", slot)
                        .putInt("count", count)
                        .build());
    }

    private static CompoundBinaryTag listOf(int length, IntFunction<CompoundBinaryTag> element) {
        ListBinaryTag.Builder<BinaryTag> list = ListBinaryTag.builder();
        for (int i = 0; i < length; i++) {
            list.add(element.apply(i));
        }
        return CompoundBinaryTag.builder().put("list", list.build()).build();
    }

    private static CompoundBinaryTag readInOneMegabyte(CompoundBinaryTag tag) throws IOException {
        return new NbtReader(new ByteArrayInputStream(bytes(tag)), ONE_MEGABYTE).readRoot();
    }

    private static byte[] bytes(CompoundBinaryTag tag) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        BinaryTagIO.writer().write(tag, out);
        return out.toByteArray();
    }
}
