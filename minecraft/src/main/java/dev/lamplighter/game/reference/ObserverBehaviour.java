package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;

/** An observer. It hears shape updates from the block that it faces, and nothing else. */
final class ObserverBehaviour extends Behaviour {
    ObserverBehaviour(World world) {
        super(world);
    }

    @Override
    Part reshaped(int cell, Part observer, Direction side, Part neighbour) {
        if (side == observer.facing() && !observer.isOn()) {
            world.schedule(cell, observer, observer.delay());
        }
        return observer;
    }

    @Override
    void tick(int cell, Part observer) {
        world.set(cell, observer.withOn(!observer.isOn()), World.SHAPES);
        if (!observer.isOn()) {
            // The end of the pulse is scheduled before anything hears of its start, so a comparator misses it.
            world.schedule(cell, observer, observer.delay());
        }
        updates.inFront(cell, observer);
    }

    /** One that was carried lit lands unlit, unless a tick awaits it here. */
    @Override
    void placed(int cell, Part observer, Part old, boolean byPiston) {
        if (!old.isSameBlock(observer) && observer.isOn() && !world.state.schedule.isWaiting(cell, observer)) {
            world.set(cell, observer.withOn(false), World.QUIETLY);
            updates.inFront(cell, observer);
        }
    }

    @Override
    void removed(int cell, Part observer, Part replacement, boolean byPiston) {
        if (!replacement.isSameBlock(observer) && observer.isOn() && world.state.schedule.isWaiting(cell, observer)) {
            updates.inFront(cell, observer);
        }
    }
}
