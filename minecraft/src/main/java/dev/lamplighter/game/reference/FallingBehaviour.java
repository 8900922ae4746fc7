package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;

/** Sand, gravel, concrete powder and anvils. Falling makes an entity, so it ends the run. */
final class FallingBehaviour extends Behaviour {
    private static final int DELAY = 2;

    FallingBehaviour(World world) {
        super(world);
    }

    @Override
    Part reshaped(int cell, Part part, Direction side, Part neighbour) {
        placed(cell, part, part, false);
        return part;
    }

    @Override
    void placed(int cell, Part part, Part old, boolean byPiston) {
        if (isLoose(cell)) {
            world.schedule(cell, part, DELAY);
        }
    }

    @Override
    void tick(int cell, Part part) {
        if (isLoose(cell)) {
            throw world.undecided("falls", cell, part);
        }
    }

    private boolean isLoose(int cell) {
        Part below = grid.at(cell, Direction.DOWN);
        return (below.is(Kind.AIR) || below.is(Kind.FLUID)) && !world.scope.isOnGround(cell);
    }
}
