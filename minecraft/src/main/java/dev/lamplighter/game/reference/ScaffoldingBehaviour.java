package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Distances;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;

/** Scaffolding, which counts its distance from the ground again one game tick after a neighbour changes. */
final class ScaffoldingBehaviour extends Behaviour {
    ScaffoldingBehaviour(World world) {
        super(world);
    }

    @Override
    Part reshaped(int cell, Part part, Direction side, Part neighbour) {
        world.schedule(cell, part, 1);
        return part;
    }

    @Override
    void placed(int cell, Part part, Part old, boolean byPiston) {
        world.schedule(cell, part, 1);
    }

    @Override
    void tick(int cell, Part part) {
        Part counted = Distances.scaffolding(grid, cell);
        if (Distances.of(counted) < Distances.TOO_FAR) {
            world.set(cell, counted, World.ALL_UPDATES);
        } else if (Distances.of(part) < Distances.TOO_FAR) {
            world.destroy(cell);
        } else {
            throw world.undecided("falls", cell, part);
        }
    }
}
