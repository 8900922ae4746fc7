package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Diodes;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Support;
import dev.lamplighter.world.Direction;

/** What repeaters and comparators share. Every change of their state updates the block in front and its neighbours. */
abstract class DiodeBehaviour extends Behaviour {
    DiodeBehaviour(World world) {
        super(world);
    }

    /** Whether its inputs call for a change. */
    abstract boolean needsTick(int cell, Part diode);

    @Override
    final void updated(int cell, Part diode, Part cause) {
        if (!Support.isHeldBy(diode, grid.at(cell, Direction.DOWN))) {
            world.destroy(cell);
            updates.aroundNeighbours(cell, diode);
        } else if (needsTick(cell, diode) && !world.state.schedule.isDue(cell, diode)) {
            world.schedule(cell, diode, diode.delay(), Diodes.priority(grid, cell));
        }
    }

    @Override
    final void placed(int cell, Part diode, Part old, boolean byPiston) {
        updates.inFront(cell, diode);
    }

    @Override
    final void removed(int cell, Part diode, Part replacement, boolean byPiston) {
        if (!byPiston && !replacement.isSameBlock(diode)) {
            updates.inFront(cell, diode);
        }
    }

    @Override
    final void drive(int cell, Part diode, int strength) {
        world.write(cell, diode.withDrive(strength));
        updates.at(cell, diode);
    }
}
