package dev.lamplighter.world.nbt;

import java.io.DataOutputStream;
import java.io.IOException;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagType;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;

/** Writes NBT piece by piece, so that keys keep their order and a long list need never be in memory. */
public final class NbtWriter {
    private final DataOutputStream out;

    public NbtWriter(DataOutputStream out) {
        this.out = out;
    }

    /** Opens a compound, the root included. */
    public void begin(String name) throws IOException {
        header(BinaryTagTypes.COMPOUND, name);
    }

    public void end() throws IOException {
        out.writeByte(BinaryTagTypes.END.id());
    }

    public void put(String name, BinaryTag tag) throws IOException {
        BinaryTag plain = tag instanceof ListBinaryTag list ? list.wrapHeterogeneity() : tag;
        header(plain.type(), name);
        payload(plain);
    }

    public void putAll(CompoundBinaryTag tags) throws IOException {
        for (var entry : tags) {
            put(entry.getKey(), entry.getValue());
        }
    }

    /** Opens a list, for exactly that many calls of {@link #element}. */
    public void beginList(String name, int length) throws IOException {
        header(BinaryTagTypes.LIST, name);
        out.writeByte(BinaryTagTypes.COMPOUND.id());
        out.writeInt(length);
    }

    public void element(CompoundBinaryTag compound) throws IOException {
        payload(compound);
    }

    private void header(BinaryTagType<?> type, String name) throws IOException {
        out.writeByte(type.id());
        out.writeUTF(name);
    }

    @SuppressWarnings("unchecked") // A tag's type is always the type of its own class.
    private void payload(BinaryTag tag) throws IOException {
        ((BinaryTagType<BinaryTag>) tag.type()).write(tag, out);
    }
}
