package dev.lamplighter.world.format;

import dev.lamplighter.minecraft.Builds;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Format;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.nbt.Compound;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** Files in memory. Those made from SNBT, and those taken apart, go through the NBT library and not our own code. */
final class Fixtures {
    private Fixtures() {}

    record Written(ByteArrayOutputStream file, List<String> lost) {
        byte[] bytes() {
            return file.toByteArray();
        }

        Build reread() {
            return read(bytes());
        }

        CompoundBinaryTag root() throws IOException {
            return BinaryTagIO.unlimitedReader().read(new ByteArrayInputStream(bytes()), BinaryTagIO.Compression.GZIP);
        }
    }

    static byte[] file(String snbt) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            BinaryTagIO.writer().write(Compound.tagOf(Nbt.parse(snbt)), bytes, BinaryTagIO.Compression.GZIP);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Build read(byte[] bytes) {
        return Builds.read(new ByteArrayInputStream(bytes), "test");
    }

    static Written write(Build build, Format format) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            List<String> lost = Builds.write(build, bytes, format);
            return new Written(bytes, lost);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<Pos, BlockState> blocks(Build build) {
        Map<Pos, BlockState> blocks = new HashMap<>();
        build.forEach((x, y, z, state) -> blocks.put(new Pos(x, y, z), state));
        return blocks;
    }
}
