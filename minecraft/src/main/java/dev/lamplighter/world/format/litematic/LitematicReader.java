package dev.lamplighter.world.format.litematic;

import static dev.lamplighter.world.facts.Messages.message;

import dev.lamplighter.input.scan.BadValueException;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Format;
import dev.lamplighter.world.Metadata;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.Region;
import dev.lamplighter.world.facts.Ids;
import dev.lamplighter.world.format.common.BlockArray;
import dev.lamplighter.world.format.common.BlockEntityReader;
import dev.lamplighter.world.format.common.EntityTags;
import dev.lamplighter.world.format.common.FormatErrors;
import dev.lamplighter.world.format.common.NbtFile;
import dev.lamplighter.world.format.common.PaletteReader;
import dev.lamplighter.world.format.common.SizeLimits;
import dev.lamplighter.world.format.common.Tags;
import dev.lamplighter.world.nbt.Compound;
import dev.lamplighter.world.version.Shaping;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.LongArrayBinaryTag;

/** Reads a Litematica file, merging its regions in the order of the file. */
public final class LitematicReader {
    private final Build.Builder builder = Build.builder();
    private final BlockArray.Reader cells = new BlockArray.Reader(builder);
    private final BlockEntityReader blockEntities = new BlockEntityReader();
    private final List<Region> regions = new ArrayList<>();
    private final List<PendingTick> ticks = new ArrayList<>();
    private final List<PendingTick> fluidTicks = new ArrayList<>();
    private final List<Entity> entities = new ArrayList<>();

    private final PaletteReader states;

    private LitematicReader(PaletteReader states) {
        this.states = states;
    }

    public static Optional<Build> read(NbtFile file) {
        return file.root().get("Regions") instanceof CompoundBinaryTag regions
                ? Optional.of(read(file.root(), file.keyOrder().apply(regions), file.shaping()))
                : Optional.empty();
    }

    private static Build read(CompoundBinaryTag root, List<String> regionNames, Shaping shaping) {
        CompoundBinaryTag all = root.getCompound("Regions");
        List<String> names = regionNames.stream()
                .filter(name -> !isEmpty(Tags.require(all, name, CompoundBinaryTag.class, message("a.region"))))
                .toList();
        Box whole = names.stream()
                .map(name -> region(name, all.getCompound(name), Pos.ZERO).box())
                .reduce(Box::union)
                .orElseThrow(() -> new BadValueException(message("litematic.empty")));
        names.forEach(name ->
                SizeLimits.volume(region(name, all.getCompound(name), Pos.ZERO).box()));
        PaletteReader states = new PaletteReader(
                names.stream()
                        .flatMap(name -> PaletteReader.entries(all.getCompound(name), "BlockStatePalette").stream())
                        .toList(),
                Tags.optionalNumber(root, "MinecraftDataVersion"));
        LitematicReader reader = new LitematicReader(states);
        for (String name : names) {
            reader.add(region(name, all.getCompound(name), whole.min()), all.getCompound(name));
        }
        reader.builder
                .regions(reader.regions)
                .pendingTicks(reader.ticks)
                .pendingFluidTicks(reader.fluidTicks)
                .entities(reader.entities)
                .metadata(metadata(root, states.dataVersion(), whole.min()));
        return states.complete(reader.builder.build(), shaping);
    }

    private static boolean isEmpty(CompoundBinaryTag region) {
        Pos size = Tags.pos(region, "Size");
        return size.x() == 0 || size.y() == 0 || size.z() == 0;
    }

    /** A negative size runs back from the position; the cells are still stored from the lowest corner. */
    private static Region region(String name, CompoundBinaryTag tag, Pos corner) {
        Pos first = Tags.pos(tag, "Position").minus(corner);
        Pos size = Tags.pos(tag, "Size");
        Pos unit = new Pos(Integer.signum(size.x()), Integer.signum(size.y()), Integer.signum(size.z()));
        CompoundBinaryTag extra = Tags.without(
                tag,
                "Position",
                "Size",
                "BlockStatePalette",
                "BlockStates",
                "TileEntities",
                "Entities",
                "PendingBlockTicks",
                "PendingFluidTicks");
        return new Region(name, first, first.plus(size).minus(unit), new Compound(extra));
    }

    private void add(Region region, CompoundBinaryTag tag) {
        regions.add(region);
        Pos min = region.box().min();
        readBlocks(region.box(), tag);
        for (CompoundBinaryTag entry : Tags.compounds(tag, "TileEntities")) {
            Pos pos = Tags.xyz(entry).plus(min);
            builder.data(pos, blockEntities.read(entry, builder.get(pos)));
        }
        Tags.compounds(tag, "PendingBlockTicks").forEach(entry -> ticks.add(tick(entry, "Block", min)));
        Tags.compounds(tag, "PendingFluidTicks").forEach(entry -> fluidTicks.add(tick(entry, "Fluid", min)));
        for (CompoundBinaryTag entry : Tags.compounds(tag, "Entities")) {
            // Unlike all else, entities count from the first corner.
            entities.add(EntityTags.entity(entry, "Pos", region.first(), entry));
        }
    }

    private void readBlocks(Box box, CompoundBinaryTag tag) {
        BlockState[] palette = states.states(PaletteReader.entries(tag, "BlockStatePalette"));
        int needed = PackedIndices.longsFor(SizeLimits.volume(box), palette.length);
        LongArrayBinaryTag longs = Tags.require(tag, "BlockStates", LongArrayBinaryTag.class, message("a.longs"));
        // Some writers round up by a whole long.
        if (longs.size() < needed || longs.size() > needed + 1) {
            throw FormatErrors.wrongLength(longs.size() < needed ? "short" : "long", box);
        }
        cells.read(box, new PackedIndices(longs.value(), palette.length), palette);
    }

    private static Metadata metadata(CompoundBinaryTag root, OptionalInt dataVersion, Pos offset) {
        CompoundBinaryTag about = root.getCompound("Metadata");
        CompoundBinaryTag rest = Tags.without(
                about,
                "Name",
                "Author",
                "Description",
                "TimeCreated",
                "EnclosingSize",
                "RegionCount",
                "TotalBlocks",
                "TotalVolume");
        return new Metadata(
                Optional.of(Format.LITEMATIC),
                about.getString("Name"),
                about.getString("Author"),
                about.getString("Description"),
                Optional.of(about.getLong("TimeCreated"))
                        .filter(millis -> millis != 0)
                        .map(Instant::ofEpochMilli),
                dataVersion,
                Optional.empty(),
                offset,
                new Compound(
                        Tags.without(root, "Regions", "MinecraftDataVersion").put("Metadata", rest)));
    }

    private static PendingTick tick(CompoundBinaryTag entry, String idKey, Pos min) {
        return new PendingTick(
                Tags.xyz(entry).plus(min),
                Ids.shortened(entry.getString(idKey)),
                entry.getInt("Time"),
                entry.getInt("Priority"),
                entry.getLong("SubTick"));
    }
}
