package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;

/** A block entity that acts in every game tick. Immutable, so that snapshots can share it. */
sealed interface Ticker {
    /**
     * A hopper's clock.
     *
     * @param readyAt the first game tick in which it may move an item
     * @param rank its place in the order of ticking
     */
    record Hopper(long readyAt, long rank) implements Ticker {}

    /**
     * A block on its way into a cell, which holds a {@code moving_piston} meanwhile.
     *
     * @param carried what will land there
     * @param facing the way that the piston faces
     * @param ofPiston whether it is the piston's own head or base
     * @param halfSteps 0, 1 or 2: it has arrived at 2, and lands in the tick after
     * @param tickedAt the last game tick in which it moved
     */
    record Motion(Part carried, Direction facing, boolean extending, boolean ofPiston, int halfSteps, long tickedAt)
            implements Ticker {
        static final int ARRIVED = 2;

        Motion advanced(long now) {
            return new Motion(carried, facing, extending, ofPiston, halfSteps + 1, now);
        }
    }
}
