package dev.lamplighter.rules;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.nbt.Compound;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What each source of power gives, and to which sides. {@link Part} asks once for each state. */
final class Sources {
    private static final String OUTPUT_SIGNAL = "OutputSignal";

    private Sources() {}

    static int output(BlockState state, Kind kind, int stored) {
        int whileOn = state.isTrue(kind.onProperty()) ? Power.FULL : 0;
        return switch (kind) {
            case REDSTONE_BLOCK -> Power.FULL;
            case DUST, TARGET, DAYLIGHT_DETECTOR, SCULK_SENSOR -> state.getInt("power");
            case PLATE -> state.has("power") ? state.getInt("power") : whileOn;
            case COMPARATOR -> whileOn > 0 ? stored : 0;
            case JUKEBOX -> stored;
            case TORCH, REPEATER, OBSERVER, LEVER, BUTTON -> whileOn;
            case DETECTOR_RAIL, LECTERN, TRIPWIRE_HOOK, LIGHTNING_ROD -> whileOn;
            default -> 0;
        };
    }

    /** The sides on which it works a component. Dust narrows its own by its shape. */
    static int weakSides(BlockState state, Kind kind, Direction facing, @Nullable Direction support) {
        return switch (kind) {
            case DUST -> Sides.allBut(Direction.UP);
            case TORCH -> Sides.allBut(Objects.requireNonNull(support));
            case REPEATER, COMPARATOR, OBSERVER -> Sides.only(facing.opposite());
            case SCULK_SENSOR -> state.has("facing") ? Sides.allBut(facing.opposite()) : Sides.EVERY;
            case CHEST -> isTrapped(state) ? Sides.EVERY : Sides.NONE;
            case REDSTONE_BLOCK, LEVER, BUTTON, PLATE, TARGET, DAYLIGHT_DETECTOR -> Sides.EVERY;
            case DETECTOR_RAIL, LECTERN, TRIPWIRE_HOOK, LIGHTNING_ROD, JUKEBOX -> Sides.EVERY;
            default -> Sides.NONE;
        };
    }

    /** The sides on which it powers a conductor too. */
    static int strongSides(BlockState state, Kind kind, Direction facing, @Nullable Direction support) {
        return switch (kind) {
            case DUST -> Sides.allBut(Direction.UP);
            case TORCH -> Sides.only(Direction.UP);
            case REPEATER, COMPARATOR, OBSERVER, TRIPWIRE_HOOK, LIGHTNING_ROD -> Sides.only(facing.opposite());
            case LEVER, BUTTON -> Sides.only(Objects.requireNonNull(support));
            case PLATE, DETECTOR_RAIL, LECTERN, SCULK_SENSOR -> Sides.only(Direction.DOWN);
            case CHEST -> isTrapped(state) ? Sides.only(Direction.DOWN) : Sides.NONE;
            default -> Sides.NONE;
        };
    }

    /** The output that a block entity holds: a comparator's, or that of a jukebox that is playing. */
    static int stored(Kind kind, Nbt data) {
        return switch (kind) {
            case COMPARATOR -> Math.max(0, data.getInt(OUTPUT_SIGNAL));
            case JUKEBOX -> data.has("ticks_since_song_started") || data.getInt("IsPlaying") != 0 ? Power.FULL : 0;
            default -> 0;
        };
    }

    static Nbt withStored(Part part, Nbt data) {
        return part.is(Kind.COMPARATOR)
                ? new Compound(Compound.tagOf(data).putInt(OUTPUT_SIGNAL, part.stored()))
                : data;
    }

    private static boolean isTrapped(BlockState state) {
        return state.name().equals("trapped_chest");
    }
}
