package dev.lamplighter.world.format;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Format;
import dev.lamplighter.world.Metadata;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.nbt.Compound;
import dev.lamplighter.world.nbt.NbtReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;

/** Reads a structure block's file. Its blocks arrive one by one, maybe before the palette, and are kept compactly. */
final class StructureReader implements NbtReader.Sink {
    /**
     * In the metadata's extra tags, where the file does not list every position: the x, y and z of the air that it does
     * list. The other empty positions are void, which leaves the world as it is when the structure is loaded.
     */
    static final String LISTED_AIR = "listedAir";

    private record Entry(int x, int y, int z, int index) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Pos, CompoundBinaryTag> blockEntities = new LinkedHashMap<>();

    @Override
    public void expect(int length) {
        Limits.check((long) entries.size() + length, Limits.STRUCTURE_BLOCKS, "blocks in a structure");
    }

    @Override
    public boolean add(CompoundBinaryTag block) {
        Pos pos = Tags.pos(block, "pos");
        entries.add(new Entry(pos.x(), pos.y(), pos.z(), Tags.number(block, "state")));
        if (block.get("nbt") instanceof CompoundBinaryTag data) {
            blockEntities.put(pos, data);
            return true;
        }
        return false;
    }

    Build read(CompoundBinaryTag root) {
        // Compounds went to add(), so whatever is left in the list is something else.
        if (!(root.get("blocks") instanceof ListBinaryTag rest) || rest.size() > 0) {
            throw Tags.wrong(root, "blocks", "a list of compounds");
        }
        Box box = new Box(Pos.ZERO, Tags.pos(root, "size"));
        BlockState[] palette = palette(root);
        Build.Builder builder = Build.builder().include(box);
        for (Entry entry : entries) {
            Pos pos = new Pos(entry.x, entry.y, entry.z);
            if (!box.contains(pos)) {
                throw new IllegalArgumentException("the block at " + pos + " lies outside its size of " + box.size());
            }
            if (entry.index < 0 || entry.index >= palette.length) {
                throw Cells.pastPalette(pos, entry.index, palette.length);
            }
            builder.set(pos, palette[entry.index]);
        }
        blockEntities.forEach((pos, data) -> builder.data(pos, EntityTags.blockEntity(data, builder.get(pos))));
        return builder.entities(Tags.compounds(root, "entities").stream()
                        .map(entity -> EntityTags.entity(entity, "pos", Pos.ZERO, entity.getCompound("nbt")))
                        .toList())
                .metadata(metadata(root, extra(root, box, palette)))
                .build();
    }

    /** Shipwrecks have several palettes, of which the game picks one; this takes the first. */
    private static BlockState[] palette(CompoundBinaryTag root) {
        if (root.get("palette") == null && root.get("palettes") instanceof ListBinaryTag all && all.size() > 0) {
            return palette(root.put("palette", all.get(0)));
        }
        Tags.require(root, "palette", ListBinaryTag.class, "a list of block states");
        return StateTags.readPalette(Tags.compounds(root, "palette"));
    }

    private CompoundBinaryTag extra(CompoundBinaryTag root, Box box, BlockState[] palette) {
        CompoundBinaryTag extra = Tags.without(root, "size", "palette", "blocks", "entities", "author", "DataVersion");
        if (entries.size() >= box.volume()) {
            return extra;
        }
        int[] air = entries.stream()
                .filter(entry -> palette[entry.index].isAir())
                .map(entry -> new Pos(entry.x, entry.y, entry.z))
                .sorted()
                .flatMapToInt(pos -> IntStream.of(pos.x(), pos.y(), pos.z()))
                .toArray();
        return extra.putIntArray(LISTED_AIR, air);
    }

    private static Metadata metadata(CompoundBinaryTag root, CompoundBinaryTag extra) {
        return new Metadata(
                Optional.of(Format.STRUCTURE),
                "",
                root.getString("author"),
                "",
                Optional.empty(),
                Tags.optionalNumber(root, "DataVersion"),
                Optional.empty(),
                Pos.ZERO,
                new Compound(extra));
    }
}
