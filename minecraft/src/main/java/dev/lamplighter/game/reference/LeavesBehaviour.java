package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Distances;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;

/** Leaves, which count their distance from a log again one game tick after a neighbour changes. They never decay here. */
final class LeavesBehaviour extends Behaviour {
    LeavesBehaviour(World world) {
        super(world);
    }

    @Override
    Part reshaped(int cell, Part leaves, Direction side, Part neighbour) {
        if (Distances.ofLeavesBeside(neighbour) != 1 || Distances.of(leaves) != 1) {
            world.schedule(cell, leaves, 1);
        }
        return leaves;
    }

    @Override
    void tick(int cell, Part leaves) {
        world.set(cell, Distances.leaves(grid, cell), World.ALL_UPDATES);
    }
}
