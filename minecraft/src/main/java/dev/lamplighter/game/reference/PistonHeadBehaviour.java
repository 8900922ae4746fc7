package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Pistons;
import dev.lamplighter.rules.Support;

/** A piston's head, which passes its updates to the base, and takes the base with it when it goes. */
final class PistonHeadBehaviour extends Behaviour {
    PistonHeadBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part head, Part cause) {
        if (Support.holds(grid, cell, head)) {
            updates.at(grid.step(cell, head.front()), cause);
        }
    }

    @Override
    void removed(int cell, Part head, Part replacement, boolean byPiston) {
        int base = grid.step(cell, head.front());
        if (!replacement.isSameBlock(head) && Pistons.isBaseOf(grid.at(base), head)) {
            world.destroy(base);
        }
    }
}
