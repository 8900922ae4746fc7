package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Diodes;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Timings;

/** A repeater. A lock is judged from its side inputs each time; {@code locked} only shows it. */
final class RepeaterBehaviour extends DiodeBehaviour {
    RepeaterBehaviour(World world) {
        super(world);
    }

    @Override
    boolean needsTick(int cell, Part repeater) {
        return repeater.isOn() != Diodes.shouldBeOn(grid, cell) && !Diodes.isLocked(grid, cell);
    }

    @Override
    void tick(int cell, Part repeater) {
        if (Diodes.isLocked(grid, cell)) {
            return;
        }
        boolean fed = Diodes.shouldBeOn(grid, cell);
        if (!repeater.isOn()) {
            // It turns on even if the input has gone, so no pulse comes out shorter than the delay.
            world.set(cell, repeater.withOn(true), World.SHAPES);
            if (!fed) {
                world.schedule(cell, repeater, repeater.delay(), Timings.TURN_OFF_PRIORITY);
            }
        } else if (!fed) {
            world.set(cell, repeater.withOn(false), World.SHAPES);
        }
    }

    @Override
    void use(int cell, Part repeater) {
        world.set(cell, repeater.with("delay", repeater.state().getInt("delay") % 4 + 1), World.ALL_UPDATES);
    }
}
