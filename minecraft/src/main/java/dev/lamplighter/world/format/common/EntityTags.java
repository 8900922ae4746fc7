package dev.lamplighter.world.format.common;

import static dev.lamplighter.world.facts.Messages.message;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.nbt.Compound;
import java.util.List;
import java.util.Set;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.DoubleBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.NumberBinaryTag;

/** Converts entities and block entities to and from tags. A file keeps the position in the data; a build does not. */
public final class EntityTags {
    /** The keys by which formats say where a block entity is and of what kind. */
    static final Set<String> PLACEMENT = Set.of("x", "y", "z", "Pos", "Id");

    private EntityTags() {}

    /** A block entity's data with its position taken out and its {@code id} put in. */
    public static Nbt blockEntity(CompoundBinaryTag tag, BlockState state) {
        return blockEntity(tag, tag.getString("Id"), state);
    }

    static Nbt blockEntity(CompoundBinaryTag tag, String id, BlockState state) {
        return new Compound(withId(Tags.without(tag, PLACEMENT), id, state));
    }

    /** The tag to write for a block entity, which always has an {@code id}. */
    public static CompoundBinaryTag tagOf(Nbt data, BlockState state) {
        return withId(Compound.tagOf(data), "", state);
    }

    private static CompoundBinaryTag withId(CompoundBinaryTag data, String given, BlockState state) {
        if (!data.getString("id").isEmpty()) {
            return data;
        }
        return data.putString(
                "id", given.isEmpty() ? BlockType.of(state.name()).blockEntity().orElse(state.id()) : given);
    }

    /** The entity at the position under {@code key} in {@code holder}, which counts from {@code base} in the build. */
    public static Entity entity(CompoundBinaryTag holder, String key, Pos base, CompoundBinaryTag data) {
        ListBinaryTag at = holder.getList(key);
        if (at.size() != 3 || !(at.get(0) instanceof NumberBinaryTag)) {
            throw Tags.wrong(holder, key, message("a.entity-position"));
        }
        String id = data.getString("id", holder.getString("Id"));
        return new Entity(
                at.getDouble(0) + base.x(),
                at.getDouble(1) + base.y(),
                at.getDouble(2) + base.z(),
                new Compound(Tags.without(data, "Pos", "Id").putString("id", id)));
    }

    public static ListBinaryTag position(Entity entity, Pos shift) {
        return ListBinaryTag.listBinaryTag(
                BinaryTagTypes.DOUBLE,
                List.of(
                        DoubleBinaryTag.doubleBinaryTag(entity.x() + shift.x()),
                        DoubleBinaryTag.doubleBinaryTag(entity.y() + shift.y()),
                        DoubleBinaryTag.doubleBinaryTag(entity.z() + shift.z())));
    }

    /**
     * The data of an entity moved into another format's coordinates. Frames and paintings name the block that they hang
     * in besides their position, and WorldEdit places them by that.
     */
    static CompoundBinaryTag moved(Entity entity, Pos shift) {
        CompoundBinaryTag data = Compound.tagOf(entity.data());
        if (data.get("TileX") != null) {
            return data.put(Tags.asPrefixed("Tile", anchor(entity).plus(shift)));
        }
        return data.get("block_pos") == null
                ? data
                : data.put("block_pos", Tags.asArray(anchor(entity).plus(shift)));
    }

    /** The block that an entity is in, or that a painting hangs in. */
    public static Pos anchor(Entity entity) {
        if (!entity.id().endsWith("painting")) {
            return entity.pos();
        }
        // The centre of a painting of even size lies on the edge above its block, or on the one anticlockwise of it.
        int quarterTurnsFromSouth = entity.data().getInt(entity.data().has("facing") ? "facing" : "Facing");
        Direction back =
                Direction.HORIZONTAL.get((quarterTurnsFromSouth + 2) & 3).clockwise();
        return new Entity(entity.x() + back.dx() / 4.0, entity.y() - 0.25, entity.z() + back.dz() / 4.0, Nbt.empty())
                .pos();
    }
}
