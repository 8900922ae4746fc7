package dev.lamplighter.verify.items;

import static dev.lamplighter.verify.items.Messages.message;

import dev.lamplighter.spec.EntityPattern;
import dev.lamplighter.spec.ItemExpectation.EntityAt;
import dev.lamplighter.spec.ItemExpectation.EntityCount;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.TestFailure.Mismatch;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.Ids;
import dev.lamplighter.world.geometry.Vec;
import dev.lamplighter.world.nbt.Compound;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Compares the entities of a world with what a test expects.
 *
 * @param corner the position that messages give to the build's {@code 0 0 0}
 */
record EntityCheck(List<Entity> entities, Pos corner) {
    /** One more than the decimals of {@link EntityAt#EXACT}, so that any difference that matters shows. */
    private static final int DECIMALS = 7;

    /** Names the nearest entity of the type, and how it differs. */
    Optional<Mismatch> mismatch(EntityAt wanted) {
        EntityPattern pattern = wanted.entity();
        List<Entity> all = ofType(pattern.type());
        if (all.stream()
                .anyMatch(one ->
                        pattern.distanceTo(one) <= wanted.within() && one.data().contains(pattern.data()))) {
            return Optional.empty();
        }
        Vec place = pattern.at().plus(corner.x(), corner.y(), corner.z());
        String expected = new EntityAt(
                        wanted.where(), new EntityPattern(pattern.type(), place, pattern.data()), wanted.within())
                .toString();
        if (all.isEmpty()) {
            return Optional.of(
                    new Mismatch(expected, "none", Optional.empty(), message("entity.none", expected, pattern.type())));
        }
        Entity nearest = Collections.min(all, Comparator.comparingDouble(pattern::distanceTo));
        String data = differingData(nearest, pattern.data());
        String key = data.isEmpty()
                ? "entity.place"
                : pattern.distanceTo(nearest) <= wanted.within() ? "entity.data" : "entity.both";
        String offset = print(
                nearest.x() - pattern.at().x(),
                nearest.y() - pattern.at().y(),
                nearest.z() - pattern.at().z());
        return Optional.of(new Mismatch(
                expected,
                "entity " + pattern.type() + " " + placeOf(nearest),
                Optional.empty(),
                message(key, expected, pattern.type(), all.size(), placeOf(nearest), offset, data)));
    }

    Optional<Mismatch> mismatch(EntityCount wanted) {
        List<Entity> all = ofType(wanted.type());
        if (all.size() == wanted.count()) {
            return Optional.empty();
        }
        Message message = all.isEmpty()
                ? message("entities.none", wanted.count(), wanted.type())
                : message("entities.count", wanted.count(), wanted.type(), all.size(), placeOf(all.get(0)));
        return Optional.of(
                new Mismatch(String.valueOf(wanted.count()), String.valueOf(all.size()), Optional.empty(), message));
    }

    private List<Entity> ofType(String type) {
        return entities.stream()
                .filter(entity -> Ids.shortened(entity.id()).equals(type))
                .toList();
    }

    /** What an entity has under each key on which it differs from a pattern. */
    private static String differingData(Entity entity, Nbt pattern) {
        return pattern.keys().stream()
                .filter(key -> !entity.data().contains(only(key, pattern)))
                .map(key -> entity.data().has(key) ? only(key, entity.data()).toString() : "no " + key)
                .collect(Collectors.joining(" and "));
    }

    private static Nbt only(String key, Nbt data) {
        BinaryTag value = Objects.requireNonNull(Compound.tagOf(data).get(key));
        return new Compound(CompoundBinaryTag.builder().put(key, value).build());
    }

    private String placeOf(Entity entity) {
        return print(entity.x() + corner.x(), entity.y() + corner.y(), entity.z() + corner.z());
    }

    private static String print(double... numbers) {
        double scale = Math.pow(10, DECIMALS);
        return Arrays.stream(numbers)
                .mapToObj(number -> EntityPattern.print(Math.round(number * scale) / scale))
                .collect(Collectors.joining(" "));
    }
}
