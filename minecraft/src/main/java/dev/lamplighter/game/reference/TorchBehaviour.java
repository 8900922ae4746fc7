package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Timings;

/** A redstone torch. It looks at its support again when its tick comes, so it misses pulses shorter than its delay. */
final class TorchBehaviour extends Behaviour {
    TorchBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part torch, Part cause) {
        if (torch.isOn() == Consumers.isPowered(grid, cell) && !world.state.schedule.isDue(cell, torch)) {
            world.schedule(cell, torch, torch.delay());
        }
    }

    @Override
    void tick(int cell, Part torch) {
        if (torch.isOn() != Consumers.isPowered(grid, cell)) {
            return;
        }
        Burnouts burnouts = world.state.burnouts;
        long now = world.state.time;
        if (torch.isOn()) {
            world.set(cell, torch.withOn(false), World.ALL_UPDATES);
            burnouts.turnedOff(cell, now);
            if (burnouts.isBurntOut(cell, now)) {
                // Ignored if going out has made it ask for a tick already: then it stays out until it is updated.
                world.schedule(cell, torch, Timings.BURNT_OUT_FOR);
            }
        } else if (!burnouts.isBurntOut(cell, now)) {
            world.set(cell, torch.withOn(true), World.ALL_UPDATES);
        }
    }

    @Override
    void placed(int cell, Part torch, Part old, boolean byPiston) {
        updates.aroundNeighbours(cell, torch);
    }

    @Override
    void removed(int cell, Part torch, Part replacement, boolean byPiston) {
        if (!byPiston) {
            updates.aroundNeighbours(cell, torch);
        }
    }
}
