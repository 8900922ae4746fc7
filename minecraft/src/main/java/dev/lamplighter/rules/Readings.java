package dev.lamplighter.rules;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.facts.BlockType.Tag;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What comparators read from containers and the other blocks that they measure. */
public final class Readings {
    /** No reading, which is not the same as a reading of 0. */
    public static final int NONE = -1;

    private static final Map<String, Integer> DISCS = Map.ofEntries(
            Map.entry("13", 1),
            Map.entry("cat", 2),
            Map.entry("blocks", 3),
            Map.entry("chirp", 4),
            Map.entry("far", 5),
            Map.entry("mall", 6),
            Map.entry("mellohi", 7),
            Map.entry("stal", 8),
            Map.entry("strad", 9),
            Map.entry("lava_chicken", 9),
            Map.entry("ward", 10),
            Map.entry("tears", 10),
            Map.entry("11", 11),
            Map.entry("creator_music_box", 11),
            Map.entry("wait", 12),
            Map.entry("creator", 12),
            Map.entry("pigstep", 13),
            Map.entry("precipice", 13),
            Map.entry("otherside", 14),
            Map.entry("relic", 14),
            Map.entry("5", 15));

    private static final List<String> POSES = List.of("standing", "sitting", "running", "star");

    private Readings() {}

    static boolean isReadable(Kind kind) {
        return switch (kind) {
            case HOPPER, DROPPER, DISPENSER, CRAFTER, CHEST, CONTAINER, WORKSTATION -> true;
            case BULB, LECTERN, JUKEBOX, COMPOSTER, GAUGE, DETECTOR_RAIL, SCULK_SENSOR, COMMAND_BLOCK -> true;
            default -> false;
        };
    }

    /** The reading of the block in a cell, or {@link #NONE}. */
    public static int of(BlockView view, int cell) {
        Part part = view.at(cell);
        if (!part.isReadable()) {
            return NONE;
        }
        if (part.drive() != Part.UNDRIVEN) {
            return part.drive();
        }
        BlockState state = part.state();
        Contents contents = view.contents(cell);
        return switch (part.kind()) {
            case BULB -> state.isTrue("lit") ? Power.FULL : 0;
            case CHEST -> chest(view, cell);
            case CRAFTER -> crafter(contents, part.type().slots());
            case LECTERN -> state.isTrue("has_book") ? lectern(contents) : 0;
            case JUKEBOX -> DISCS.getOrDefault(contents.get(0).id().replace("minecraft:music_disc_", ""), 0);
            case COMPOSTER, GAUGE -> gauge(state, part.type());
            case WORKSTATION -> workstation(part, contents);
            case COMMAND_BLOCK -> Math.max(0, contents.saved().getInt("SuccessCount"));
            case SCULK_SENSOR -> part.output() > 0 ? contents.saved().getInt("last_vibration_frequency") : 0;
            case DETECTOR_RAIL -> 0;
            default -> scaled(contents.stacks() / part.type().slots());
        };
    }

    /** What a comparator finds in the cell beyond a conductor: a block's reading or an item frame's, or {@link #NONE}. */
    public static int beyond(BlockView view, int cell, Direction facing) {
        return Math.max(of(view, cell), view.frame(cell, facing));
    }

    /** The reading of a container of so many slots that holds so many full stacks. */
    public static int ofStacks(float stacks, int slots) {
        return scaled(stacks / slots);
    }

    private static int scaled(float fullness) {
        return (int) (fullness * 14) + (fullness > 0 ? 1 : 0);
    }

    /** A chest that cannot be opened reads as empty. */
    private static int chest(BlockView view, int cell) {
        int first = Chests.first(view, cell);
        int second = Chests.second(view, cell);
        int slots = view.at(cell).type().slots();
        if (view.at(first, Direction.UP).conducts()
                || view.at(second, Direction.UP).conducts()) {
            return 0;
        }
        float stacks = view.contents(first).stacks();
        return first == second
                ? ofStacks(stacks, slots)
                : ofStacks(view.contents(second).addStacksTo(stacks), 2 * slots);
    }

    private static int crafter(Contents contents, int slots) {
        return (int) IntStream.range(0, slots)
                .filter(slot -> contents.isDisabled(slot) || !contents.get(slot).isEmpty())
                .count();
    }

    private static int lectern(Contents contents) {
        int last = contents.pages() - 1;
        int page = Math.max(0, Math.min(last, contents.saved().getInt("Page")));
        return last > 0 ? (int) ((float) page / last * 14) + 1 : Power.FULL;
    }

    private static int workstation(Part part, Contents contents) {
        int slots = part.type().slots();
        if (part.state().name().equals("chiseled_bookshelf")) {
            Nbt data = contents.saved();
            return data.has("last_interacted_slot") ? Math.max(0, data.getInt("last_interacted_slot") + 1) : 0;
        }
        return part.state().has("side_chain") ? filledSlots(contents, slots) : ofStacks(contents.stacks(), slots);
    }

    /** A bit for each slot. */
    private static int filledSlots(Contents contents, int slots) {
        int filled = 0;
        for (int slot = 0; slot < slots; slot++) {
            filled |= contents.get(slot).isEmpty() ? 0 : 1 << slot;
        }
        return filled;
    }

    private static int gauge(BlockState state, BlockType type) {
        return switch (state.name()) {
            case "cake" -> 2 * (7 - state.getInt("bites"));
            case "composter", "water_cauldron", "powder_snow_cauldron" -> state.getInt("level");
            case "lava_cauldron" -> 3;
            // Before Java 1.17 a cauldron of water was this block with a level.
            case "cauldron" -> List.of("1", "2", "3").indexOf(state.properties().getOrDefault("level", "0")) + 1;
            case "beehive", "bee_nest" -> state.getInt("honey_level");
            case "respawn_anchor" -> state.getInt("charges") * Power.FULL / 4;
            case "end_portal_frame" -> state.isTrue("eye") ? Power.FULL : 0;
            case "creaking_heart" -> 0;
            default -> type.is(Tag.CANDLE_CAKE) ? 14 : POSES.indexOf(state.get("copper_golem_pose")) + 1;
        };
    }
}
