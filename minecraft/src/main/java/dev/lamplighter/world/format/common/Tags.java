package dev.lamplighter.world.format.common;

import static dev.lamplighter.world.facts.Messages.message;

import dev.lamplighter.input.scan.BadValueException;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagTypes;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.IntArrayBinaryTag;
import net.kyori.adventure.nbt.IntBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.NumberBinaryTag;
import net.kyori.adventure.nbt.ShortBinaryTag;

/** The shapes of tag that all formats share. Unlike the library's getters, these refuse where a tag is missing. */
public final class Tags {
    private Tags() {}

    public static <T extends BinaryTag> T require(
            CompoundBinaryTag parent, String key, Class<T> type, Message expected) {
        BinaryTag tag = parent.get(key);
        if (!type.isInstance(tag)) {
            throw wrong(parent, key, expected);
        }
        return type.cast(tag);
    }

    public static IllegalArgumentException wrong(CompoundBinaryTag parent, String key, Message expected) {
        Message fault = parent.get(key) == null ? message("tag.missing") : message("tag.malformed");
        return new BadValueException(message("tag.wrong", key, fault, expected));
    }

    public static int number(CompoundBinaryTag parent, String key) {
        if (parent.get(key) instanceof NumberBinaryTag number) {
            return number.intValue();
        }
        throw wrong(parent, key, message("a.number"));
    }

    public static OptionalInt optionalNumber(CompoundBinaryTag parent, String key) {
        return parent.get(key) instanceof NumberBinaryTag number
                ? OptionalInt.of(number.intValue())
                : OptionalInt.empty();
    }

    /** The compounds of a list that may be absent. */
    public static List<CompoundBinaryTag> compounds(CompoundBinaryTag parent, String key) {
        if (parent.get(key) == null) {
            return List.of();
        }
        ListBinaryTag list = require(parent, key, ListBinaryTag.class, message("a.compounds"));
        List<CompoundBinaryTag> compounds = new ArrayList<>(list.size());
        for (BinaryTag element : list) {
            if (!(element instanceof CompoundBinaryTag compound)) {
                throw wrong(parent, key, message("a.compounds"));
            }
            compounds.add(compound);
        }
        return compounds;
    }

    /** Three numbers in any of the ways that formats write them: an array, a list, or a compound of x, y and z. */
    public static Optional<Pos> optionalPos(CompoundBinaryTag parent, String key) {
        BinaryTag tag = parent.get(key);
        if (tag instanceof IntArrayBinaryTag array && array.size() == 3) {
            return Optional.of(new Pos(array.get(0), array.get(1), array.get(2)));
        }
        if (tag instanceof ListBinaryTag list && list.size() == 3 && list.get(0) instanceof NumberBinaryTag) {
            return Optional.of(new Pos(list.getInt(0), list.getInt(1), list.getInt(2)));
        }
        return tag instanceof CompoundBinaryTag compound ? Optional.of(xyz(compound)) : Optional.empty();
    }

    public static Pos pos(CompoundBinaryTag parent, String key) {
        return optionalPos(parent, key).orElseThrow(() -> wrong(parent, key, message("a.position")));
    }

    public static Pos xyz(CompoundBinaryTag tag) {
        return new Pos(number(tag, "x"), number(tag, "y"), number(tag, "z"));
    }

    /** Three tags such as {@code WEOffsetX}, {@code WEOffsetY} and {@code WEOffsetZ}. */
    public static Optional<Pos> prefixedPos(CompoundBinaryTag tag, String prefix) {
        return tag.get(prefix + "X") == null
                ? Optional.empty()
                : Optional.of(new Pos(tag.getInt(prefix + "X"), tag.getInt(prefix + "Y"), tag.getInt(prefix + "Z")));
    }

    /** The {@code Width}, {@code Height} and {@code Length} of a schematic, which are unsigned shorts. */
    public static Pos dimensions(CompoundBinaryTag root) {
        return new Pos(unsigned(root, "Width"), unsigned(root, "Height"), unsigned(root, "Length"));
    }

    private static int unsigned(CompoundBinaryTag root, String key) {
        return root.get(key) instanceof ShortBinaryTag ? number(root, key) & 0xFFFF : number(root, key);
    }

    public static CompoundBinaryTag without(CompoundBinaryTag tag, String... keys) {
        return without(tag, Set.of(keys));
    }

    static CompoundBinaryTag without(CompoundBinaryTag tag, Set<String> dropped) {
        CompoundBinaryTag.Builder rest = CompoundBinaryTag.builder();
        for (var entry : tag) {
            if (!dropped.contains(entry.getKey())) {
                rest.put(entry.getKey(), entry.getValue());
            }
        }
        return rest.build();
    }

    public static CompoundBinaryTag asCompound(Pos pos) {
        return CompoundBinaryTag.builder()
                .putInt("x", pos.x())
                .putInt("y", pos.y())
                .putInt("z", pos.z())
                .build();
    }

    public static CompoundBinaryTag asPrefixed(String prefix, Pos pos) {
        return CompoundBinaryTag.builder()
                .putInt(prefix + "X", pos.x())
                .putInt(prefix + "Y", pos.y())
                .putInt(prefix + "Z", pos.z())
                .build();
    }

    public static IntArrayBinaryTag asArray(Pos pos) {
        return IntArrayBinaryTag.intArrayBinaryTag(pos.x(), pos.y(), pos.z());
    }

    public static ListBinaryTag asList(Pos pos) {
        return ListBinaryTag.listBinaryTag(
                BinaryTagTypes.INT,
                List.of(
                        IntBinaryTag.intBinaryTag(pos.x()),
                        IntBinaryTag.intBinaryTag(pos.y()),
                        IntBinaryTag.intBinaryTag(pos.z())));
    }

    public static ListBinaryTag asList(List<CompoundBinaryTag> compounds) {
        return ListBinaryTag.listBinaryTag(BinaryTagTypes.COMPOUND, List.copyOf(compounds));
    }
}
