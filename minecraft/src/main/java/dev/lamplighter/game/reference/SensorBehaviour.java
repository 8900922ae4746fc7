package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;

/** Plates, targets and daylight detectors. What works them is not modelled, so they stay as saved unless a test drives them. */
final class SensorBehaviour extends Behaviour {
    SensorBehaviour(World world) {
        super(world);
    }

    @Override
    void drive(int cell, Part part, int strength) {
        Part driven = part.withDrive(strength);
        world.write(cell, driven);
        give(cell, driven, strength);
    }

    /** A tick from the file: the arrow's pulse ends, or the plate finds nothing on it. */
    @Override
    void tick(int cell, Part part) {
        if (part.drive() == Part.UNDRIVEN && !part.is(Kind.DAYLIGHT_DETECTOR)) {
            world.scope.sensing(cell, part);
            give(cell, part, 0);
        }
    }

    @Override
    void placed(int cell, Part part, Part old, boolean byPiston) {
        if (part.is(Kind.TARGET) && !old.isSameBlock(part) && !world.state.schedule.isWaiting(cell, part)) {
            world.set(cell, part.withStrength(0), World.QUIETLY);
        }
    }

    @Override
    void removed(int cell, Part part, Part replacement, boolean byPiston) {
        if (part.is(Kind.PLATE) && !byPiston && part.output() > 0 && !replacement.isSameBlock(part)) {
            announcePlate(cell, part);
        }
    }

    private void give(int cell, Part part, int strength) {
        Part next = part.state().has("power") ? part.withStrength(strength) : part.withOn(strength > 0);
        if (!part.is(Kind.PLATE)) {
            world.set(cell, next, World.ALL_UPDATES);
        } else if (next != part) {
            world.set(cell, next, World.SHAPES);
            announcePlate(cell, part);
        }
    }

    private void announcePlate(int cell, Part plate) {
        updates.around(cell, plate);
        updates.around(grid.step(cell, Direction.DOWN), plate);
    }
}
