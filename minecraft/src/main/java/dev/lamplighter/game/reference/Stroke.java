package dev.lamplighter.game.reference;

import dev.lamplighter.world.Direction;

/**
 * A piston's wish to move, which waits for the block events of a tick.
 *
 * @param typeId the kind of piston that made it; it is void if another block has come there
 */
record Stroke(int cell, int typeId, Action action, Direction facing) {
    enum Action {
        EXTEND,
        RETRACT,
        /** Retract, but leave behind the block that is still being pushed. */
        LET_GO
    }
}
