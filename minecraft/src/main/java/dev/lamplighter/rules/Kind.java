package dev.lamplighter.rules;

import static dev.lamplighter.rules.Coverage.NOT_MODELLED;
import static dev.lamplighter.rules.Coverage.READ_ONLY;
import static dev.lamplighter.rules.Coverage.SIMULATED;

import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.facts.BlockType.Tag;

/** A family of blocks that follow the same rules. */
public enum Kind {
    AIR(Coverage.INERT),
    /** Building blocks and decoration. */
    INERT(Coverage.INERT),
    /** Sand and the like, inert for as long as something is under it. */
    FALLING(Coverage.INERT),
    DUST(SIMULATED),
    /** A redstone torch, standing or on a wall. */
    TORCH(SIMULATED, "lit"),
    REPEATER(SIMULATED),
    COMPARATOR(SIMULATED),
    LEVER(SIMULATED),
    BUTTON(SIMULATED),
    REDSTONE_BLOCK(SIMULATED),
    OBSERVER(SIMULATED),
    LAMP(SIMULATED, "lit"),
    BULB(SIMULATED),
    NOTE_BLOCK(SIMULATED),
    DOOR(SIMULATED),
    TRAPDOOR(SIMULATED),
    GATE(SIMULATED),
    HEAD(SIMULATED),
    BELL(SIMULATED),
    PISTON(SIMULATED, "extended"),
    PISTON_HEAD(SIMULATED),
    MOVING_PISTON(SIMULATED),
    HOPPER(SIMULATED, "enabled"),
    DROPPER(SIMULATED, "triggered"),
    CHEST(SIMULATED),
    /** Barrels, shulker boxes and pots: any slot takes any item. */
    CONTAINER(SIMULATED),
    RAIL(SIMULATED),
    /** Powered and activator rails. */
    POWERED_RAIL(SIMULATED),
    LEAVES(SIMULATED),
    SCAFFOLDING(SIMULATED),
    WALL(SIMULATED),
    PANE(SIMULATED),
    FENCE(SIMULATED),
    STAIRS(SIMULATED),
    PLATE(READ_ONLY),
    TARGET(READ_ONLY),
    DAYLIGHT_DETECTOR(READ_ONLY),
    DETECTOR_RAIL(READ_ONLY),
    LECTERN(READ_ONLY),
    TRIPWIRE_HOOK(READ_ONLY),
    LIGHTNING_ROD(READ_ONLY),
    JUKEBOX(READ_ONLY),
    COMPOSTER(READ_ONLY),
    /** Furnaces, brewing stands, bookshelves and shelves: containers with rules for their slots. */
    WORKSTATION(READ_ONLY),
    /** Cake, cauldrons and the other blocks whose state a comparator reads. */
    GAUGE(READ_ONLY),
    DISPENSER(NOT_MODELLED, "triggered"),
    CRAFTER(NOT_MODELLED, "triggered"),
    SCULK_SENSOR(NOT_MODELLED),
    TRIPWIRE(NOT_MODELLED),
    TNT(NOT_MODELLED),
    COMMAND_BLOCK(NOT_MODELLED),
    FLUID(NOT_MODELLED),
    /** A mod's block, or one newer than the table of facts. */
    UNKNOWN(NOT_MODELLED);

    private final Coverage coverage;
    private final String onProperty;

    Kind(Coverage coverage) {
        this(coverage, "powered");
    }

    Kind(Coverage coverage, String onProperty) {
        this.coverage = coverage;
        this.onProperty = onProperty;
    }

    public Coverage coverage() {
        return coverage;
    }

    /** The property behind {@link Part#isOn}. */
    public String onProperty() {
        return onProperty;
    }

    public boolean isDiode() {
        return this == REPEATER || this == COMPARATOR;
    }

    public boolean isRail() {
        return this == RAIL || this == POWERED_RAIL || this == DETECTOR_RAIL;
    }

    public static Kind of(BlockType type) {
        return switch (type.name()) {
            case "redstone_wire" -> DUST;
            case "redstone_torch", "redstone_wall_torch" -> TORCH;
            case "repeater" -> REPEATER;
            case "comparator" -> COMPARATOR;
            case "lever" -> LEVER;
            case "redstone_block" -> REDSTONE_BLOCK;
            case "observer" -> OBSERVER;
            case "redstone_lamp" -> LAMP;
            case "note_block" -> NOTE_BLOCK;
            case "bell" -> BELL;
            case "piston", "sticky_piston" -> PISTON;
            case "piston_head" -> PISTON_HEAD;
            case "moving_piston" -> MOVING_PISTON;
            case "hopper" -> HOPPER;
            case "dropper" -> DROPPER;
            case "dispenser" -> DISPENSER;
            case "crafter" -> CRAFTER;
            case "barrel", "decorated_pot" -> CONTAINER;
            case "rail" -> RAIL;
            case "powered_rail", "activator_rail" -> POWERED_RAIL;
            case "detector_rail" -> DETECTOR_RAIL;
            case "scaffolding" -> SCAFFOLDING;
            case "target" -> TARGET;
            case "daylight_detector" -> DAYLIGHT_DETECTOR;
            case "lectern" -> LECTERN;
            case "tripwire_hook" -> TRIPWIRE_HOOK;
            case "tripwire" -> TRIPWIRE;
            case "jukebox" -> JUKEBOX;
            case "composter" -> COMPOSTER;
            case "cake", "beehive", "bee_nest", "respawn_anchor", "end_portal_frame", "creaking_heart" -> GAUGE;
            case "sculk_sensor", "calibrated_sculk_sensor" -> SCULK_SENSOR;
            case "tnt" -> TNT;
            default -> type.isKnown() ? byFamily(type) : UNKNOWN;
        };
    }

    private static Kind byFamily(BlockType type) {
        for (Tag tag : Tag.values()) {
            if (type.is(tag) && of(tag) != INERT) {
                return of(tag);
            }
        }
        if (type.property("copper_golem_pose").isPresent()) {
            return GAUGE;
        }
        return type.slots() > 0 ? WORKSTATION : INERT;
    }

    private static Kind of(Tag tag) {
        return switch (tag) {
            case AIR -> AIR;
            case BUTTON -> BUTTON;
            case CANDLE_CAKE, CAULDRON -> GAUGE;
            case CHEST -> CHEST;
            case COMMAND_BLOCK -> COMMAND_BLOCK;
            case COPPER_BULB -> BULB;
            case DOOR -> DOOR;
            case FALLS -> FALLING;
            case FENCE -> FENCE;
            case FENCE_GATE -> GATE;
            case FLUID -> FLUID;
            case HEAD -> HEAD;
            case LEAVES -> LEAVES;
            case LIGHTNING_ROD -> LIGHTNING_ROD;
            case PANE -> PANE;
            case PRESSURE_PLATE -> PLATE;
            case SHULKER_BOX -> CONTAINER;
            case STAIRS -> STAIRS;
            case TRAPDOOR -> TRAPDOOR;
            case WALL -> WALL;
            default -> INERT;
        };
    }
}
