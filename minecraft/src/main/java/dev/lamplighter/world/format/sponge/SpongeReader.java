package dev.lamplighter.world.format.sponge;

import static dev.lamplighter.world.facts.Messages.message;

import dev.lamplighter.input.scan.BadValueException;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Format;
import dev.lamplighter.world.Metadata;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.FirstVersion;
import dev.lamplighter.world.facts.StateText;
import dev.lamplighter.world.format.common.BlockArray;
import dev.lamplighter.world.format.common.BlockEntityReader;
import dev.lamplighter.world.format.common.EntityTags;
import dev.lamplighter.world.format.common.NbtFile;
import dev.lamplighter.world.format.common.PaletteReader;
import dev.lamplighter.world.format.common.Tags;
import dev.lamplighter.world.nbt.Compound;
import dev.lamplighter.world.version.DataVersions;
import dev.lamplighter.world.version.Shaping;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.LongBinaryTag;
import org.jspecify.annotations.Nullable;

/** Reads a Sponge schematic of version 1, 2 or 3. The layout decides, since {@code Version} can be absent. */
public final class SpongeReader {
    private static final int HIGHEST_INDEX = 1 << 20;

    private final CompoundBinaryTag root;
    private final CompoundBinaryTag about;
    private final Format format;
    private final Box box;

    public static Optional<Build> read(NbtFile file) {
        CompoundBinaryTag root = file.root();
        boolean sponge = root.get("BlockData") != null || root.get("Blocks") instanceof CompoundBinaryTag;
        return sponge ? Optional.of(new SpongeReader(root).build(file.shaping())) : Optional.empty();
    }

    private SpongeReader(CompoundBinaryTag root) {
        this.root = root;
        this.about = root.getCompound("Metadata");
        this.format = formatOf(root);
        this.box = new Box(Pos.ZERO, Tags.dimensions(root));
    }

    private static Format formatOf(CompoundBinaryTag root) {
        int version = root.getInt("Version", root.get("DataVersion") == null ? 1 : 2);
        if (version > 3) {
            throw new BadValueException(message("sponge.version", version));
        }
        if (root.get("Blocks") instanceof CompoundBinaryTag) {
            return Format.SPONGE3;
        }
        return version == 1 ? Format.SPONGE1 : Format.SPONGE2;
    }

    private Build build(Shaping shaping) {
        boolean version3 = format == Format.SPONGE3;
        CompoundBinaryTag blocks = version3 ? root.getCompound("Blocks") : root;
        Build.Builder builder = Build.builder();
        VarintIndices indices = new VarintIndices(
                Tags.require(blocks, version3 ? "Data" : "BlockData", ByteArrayBinaryTag.class, message("a.bytes")),
                box);
        CompoundBinaryTag entries =
                Tags.require(blocks, "Palette", CompoundBinaryTag.class, message("a.numbered-states"));
        PaletteReader states = new PaletteReader(
                entries.keySet().stream().map(StateText::parse).toList(), Tags.optionalNumber(root, "DataVersion"));
        new BlockArray.Reader(builder).read(box, indices, palette(entries, states));
        indices.expectEnd();
        String listName = blocks.get("BlockEntities") == null ? "TileEntities" : "BlockEntities";
        BlockEntityReader blockEntities = new BlockEntityReader();
        for (CompoundBinaryTag entry : Tags.compounds(blocks, listName)) {
            Pos pos = Tags.optionalPos(entry, "Pos").orElseGet(() -> Tags.xyz(entry));
            builder.data(pos, blockEntities.read(dataOf(entry), entry.getString("Id"), builder.get(pos)));
        }
        builder.entities(Tags.compounds(root, "Entities").stream()
                        .map(this::entity)
                        .toList())
                .metadata(
                        metadata(isOf1_13(entries) ? OptionalInt.of(DataVersions.JAVA_1_13_2) : states.dataVersion()));
        return states.complete(builder.build(), shaping);
    }

    /** Version 1 has no data version, and means 1.13.2. Some programs went on writing it with later blocks. */
    private boolean isOf1_13(CompoundBinaryTag palette) {
        return format == Format.SPONGE1
                && root.get("DataVersion") == null
                && palette.keySet().stream()
                        .allMatch(state ->
                                FirstVersion.of(StateText.parse(state).id()).firstWith() <= DataVersions.JAVA_1_13_2);
    }

    private static @Nullable BlockState[] palette(CompoundBinaryTag entries, PaletteReader states) {
        int length = 0;
        for (String text : entries.keySet()) {
            int index = Tags.number(entries, text);
            if (index < 0 || index > HIGHEST_INDEX) {
                throw new BadValueException(message("sponge.index", text, index, HIGHEST_INDEX));
            }
            length = Math.max(length, index + 1);
        }
        @Nullable BlockState[] palette = new BlockState[length];
        for (String text : entries.keySet()) {
            int index = entries.getInt(text);
            BlockState state = states.state(StateText.parse(text));
            if (palette[index] != null && !state.equals(palette[index])) {
                throw new BadValueException(message("sponge.index-twice", index, palette[index], state));
            }
            palette[index] = state;
        }
        return palette;
    }

    /** Version 3 keeps the data under {@code Data}, though some of its writers leave it beside {@code Id}. */
    private CompoundBinaryTag dataOf(CompoundBinaryTag entry) {
        return format == Format.SPONGE3 && entry.get("Data") instanceof CompoundBinaryTag data ? data : entry;
    }

    /** The specification counts from the corner, but WorldEdit's version 2 holds world positions. */
    private Entity entity(CompoundBinaryTag entry) {
        Entity fromWorld = EntityTags.entity(entry, "Pos", Pos.ZERO.minus(storedOffset()), dataOf(entry));
        Entity fromCorner = EntityTags.entity(entry, "Pos", Pos.ZERO, dataOf(entry));
        boolean inWorld =
                format != Format.SPONGE3 && (box.contains(fromWorld.pos()) || !box.contains(fromCorner.pos()));
        return inWorld ? fromWorld : fromCorner;
    }

    private Pos storedOffset() {
        return Tags.optionalPos(root, "Offset").orElse(Pos.ZERO);
    }

    private Metadata metadata(OptionalInt dataVersion) {
        boolean version3 = format == Format.SPONGE3;
        Optional<Pos> origin = version3
                ? Tags.optionalPos(about.getCompound("WorldEdit"), "Origin").map(storedOffset()::plus)
                : Optional.of(storedOffset()).filter(corner -> !corner.equals(Pos.ZERO));
        return new Metadata(
                Optional.of(format),
                about.getString("Name"),
                about.getString("Author"),
                about.getString("Description"),
                about.get("Date") instanceof LongBinaryTag date
                        ? Optional.of(Instant.ofEpochMilli(date.value()))
                        : Optional.empty(),
                dataVersion,
                origin,
                version3 ? storedOffset() : Tags.prefixedPos(about, "WEOffset").orElse(Pos.ZERO),
                new Compound(extra()));
    }

    /** The dimensions stay, to show whether biomes still fit when the build is written. */
    private CompoundBinaryTag extra() {
        return Tags.without(
                        root,
                        "Version",
                        "DataVersion",
                        "Offset",
                        "Palette",
                        "PaletteMax",
                        "BlockData",
                        "Blocks",
                        "BlockEntities",
                        "TileEntities",
                        "Entities")
                .put("Metadata", Tags.without(about, "Name", "Author", "Description", "Date"));
    }
}
