package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Power;
import dev.lamplighter.rules.Timings;

/** A redstone lamp: on at once, and off two redstone ticks after its power goes, if it has not come back. */
final class LampBehaviour extends Behaviour {
    LampBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part lamp, Part cause) {
        if (lamp.isOn() == Power.isPowered(grid, cell)) {
            return;
        }
        if (lamp.isOn()) {
            world.schedule(cell, lamp, Timings.AFTERGLOW);
        } else {
            world.set(cell, lamp.withOn(true), World.SHAPES);
        }
    }

    @Override
    void tick(int cell, Part lamp) {
        if (!Power.isPowered(grid, cell)) {
            world.set(cell, lamp.withOn(false), World.SHAPES);
        }
    }
}
