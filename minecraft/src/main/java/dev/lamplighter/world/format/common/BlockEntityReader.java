package dev.lamplighter.world.format.common;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Nbt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Converts the block entities of one file. A computer has tens of thousands with a few different contents, so those that
 * differ only in their positions are converted once and share their data.
 */
public final class BlockEntityReader {
    private final Map<List<Object>, Nbt> converted = new HashMap<>();

    /** As {@link EntityTags#blockEntity}. */
    public Nbt read(CompoundBinaryTag tag, BlockState state) {
        return read(tag, tag.getString("Id"), state);
    }

    /** The same, for a format that keeps the id apart from the data. */
    public Nbt read(CompoundBinaryTag tag, String id, BlockState state) {
        List<Object> content = new ArrayList<>();
        content.add(state.name());
        content.add(id);
        for (Map.Entry<String, ? extends BinaryTag> entry : tag) {
            if (!EntityTags.PLACEMENT.contains(entry.getKey())) {
                content.add(entry.getKey());
                content.add(entry.getValue());
            }
        }
        return converted.computeIfAbsent(content, unused -> EntityTags.blockEntity(tag, id, state));
    }
}
