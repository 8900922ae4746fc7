package dev.lamplighter.world.format;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Format;
import dev.lamplighter.world.Metadata;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.nbt.NbtWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** Writes a Sponge schematic of version 2 or 3, placing offsets and entities as WorldEdit reads them. */
final class SpongeWriter {
    private static final int LONGEST_SIDE = 0xFFFF;

    private final Export export;
    private final Build build;
    private final boolean third;

    SpongeWriter(Export export) {
        this.export = export;
        this.build = export.build();
        this.third = export.format() == Format.SPONGE3;
    }

    void write(NbtWriter out) throws IOException {
        CompoundBinaryTag schematic = schematic();
        if (third) {
            out.begin("");
            out.put("Schematic", schematic);
        } else {
            out.begin("Schematic");
            out.putAll(schematic);
        }
        out.end();
    }

    private CompoundBinaryTag schematic() {
        Pos size = export.box().size();
        Limits.check(Math.max(size.x(), Math.max(size.y(), size.z())), LONGEST_SIDE, "blocks along a side of a .schem");
        CompoundBinaryTag.Builder root = CompoundBinaryTag.builder()
                .put(export.keptTags())
                .putInt("Version", third ? 3 : 2)
                .putInt("DataVersion", export.dataVersion())
                .putShort("Width", (short) size.x())
                .putShort("Height", (short) size.y())
                .putShort("Length", (short) size.z())
                .put(
                        "Offset",
                        Tags.asArray(third ? export.offset() : export.origin().orElse(Pos.ZERO)))
                .put("Metadata", metadata());
        if (!build.entities().isEmpty()) {
            root.put(
                    "Entities",
                    Tags.asList(build.entities().stream().map(this::entity).toList()));
        }
        return (third ? root.put("Blocks", blocks()) : root.put(blocks())).build();
    }

    private CompoundBinaryTag blocks() {
        Numbering numbers = new Numbering();
        ByteArrayOutputStream data = new ByteArrayOutputStream(Limits.volume(export.box()));
        Cells.forEach(build, export.box(), state -> Varints.write(numbers.of(state), data));
        CompoundBinaryTag.Builder palette = CompoundBinaryTag.builder();
        for (BlockState state : numbers.states()) {
            palette.putInt(StateTags.asString(state, export.dataVersion()), numbers.of(state));
        }
        CompoundBinaryTag blocks = CompoundBinaryTag.builder()
                .put("Palette", palette.build())
                .putByteArray(third ? "Data" : "BlockData", data.toByteArray())
                .put(
                        "BlockEntities",
                        Tags.asList(build.blockEntities().entrySet().stream()
                                .map(this::blockEntity)
                                .toList()))
                .build();
        return third ? blocks : blocks.putInt("PaletteMax", numbers.states().size());
    }

    private CompoundBinaryTag blockEntity(Map.Entry<Pos, Nbt> entry) {
        CompoundBinaryTag data = EntityTags.tagOf(entry.getValue(), build.get(entry.getKey()));
        return withData(data).put("Pos", Tags.asArray(entry.getKey().plus(export.shift())));
    }

    /** Version 2 places entities in the world. Version 3 counts from the corner, but their own data does not. */
    private CompoundBinaryTag entity(Entity entity) {
        Pos toWorld = export.shift().plus(export.origin().orElse(third ? export.offset() : Pos.ZERO));
        return withData(export.dataOf(entity, toWorld))
                .put("Pos", EntityTags.position(entity, third ? export.shift() : toWorld));
    }

    private CompoundBinaryTag withData(CompoundBinaryTag data) {
        CompoundBinaryTag body = third ? CompoundBinaryTag.empty().put("Data", data) : data.remove("id");
        return body.putString("Id", data.getString("id"));
    }

    private CompoundBinaryTag metadata() {
        Metadata metadata = build.metadata();
        CompoundBinaryTag kept = export.keptTags().getCompound("Metadata");
        CompoundBinaryTag.Builder about = CompoundBinaryTag.builder().put(kept);
        Map.of("Name", metadata.name(), "Author", metadata.author(), "Description", metadata.description())
                .forEach((key, text) -> {
                    if (!text.isEmpty()) {
                        about.putString(key, text);
                    }
                });
        metadata.created().ifPresent(created -> about.putLong("Date", created.toEpochMilli()));
        if (third) {
            export.origin()
                    .map(corner -> Tags.asArray(corner.minus(export.offset())))
                    .ifPresent(player ->
                            about.put("WorldEdit", kept.getCompound("WorldEdit").put("Origin", player)));
        } else {
            about.put(Tags.asPrefixed("WEOffset", export.offset()));
        }
        return about.build();
    }
}
