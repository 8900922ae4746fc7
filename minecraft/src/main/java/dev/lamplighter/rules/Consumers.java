package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;
import java.util.Objects;

/** Whether a block that power works is getting any, each by its own rule. */
public final class Consumers {
    private Consumers() {}

    /** Whether power does anything to blocks of this kind. */
    public static boolean takesPower(Kind kind) {
        return switch (kind) {
            case DUST, TORCH, REPEATER, COMPARATOR, LAMP, BULB, NOTE_BLOCK, DOOR, TRAPDOOR, GATE, HEAD, BELL -> true;
            case PISTON, HOPPER, DROPPER, DISPENSER, CRAFTER, POWERED_RAIL, TNT, COMMAND_BLOCK -> true;
            default -> false;
        };
    }

    /** For a torch, whether its support is powered, so that it should be out. For a diode, its back. */
    public static boolean isPowered(BlockView view, int cell) {
        Part part = view.at(cell);
        return switch (part.kind()) {
            case DUST -> Dust.strength(view, cell) > 0;
            case TORCH -> Power.from(view, cell, Objects.requireNonNull(part.support())) > 0;
            case REPEATER, COMPARATOR -> Diodes.back(view, cell) > 0;
            case DOOR -> Power.isPowered(view, cell) || Power.isPowered(view, view.step(cell, Doors.otherHalf(part)));
            // Quasi-connectivity: these also take whatever would power the block above them.
            case PISTON ->
                Power.isPoweredExcept(view, cell, part.facing())
                        || Power.isPoweredExcept(view, view.step(cell, Direction.UP), Direction.DOWN);
            case DROPPER, DISPENSER ->
                Power.isPowered(view, cell) || Power.isPowered(view, view.step(cell, Direction.UP));
            case POWERED_RAIL -> Rails.isPowered(view, cell, part);
            default -> Power.isPowered(view, cell);
        };
    }

    /** The signal level of any block, 0 to 15: what a port or a trace shows for it. */
    public static int level(BlockView view, int cell) {
        Part part = view.at(cell);
        int level = switch (part.kind()) {
            case DROPPER, DISPENSER, CRAFTER, DETECTOR_RAIL -> part.isOn() ? Power.FULL : 0;
            case SCULK_SENSOR -> part.output();
            case COMPARATOR -> part.output();
            default -> part.isReadable() ? Readings.of(view, cell) : part.isOn() ? Power.FULL : part.output();
        };
        return Math.min(level, Power.FULL);
    }
}
