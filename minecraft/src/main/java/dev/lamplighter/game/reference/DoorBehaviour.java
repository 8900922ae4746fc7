package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Doors;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;

/** Doors, trapdoors and fence gates. They send only shape updates, by which a door's other half follows. */
final class DoorBehaviour extends Behaviour {
    DoorBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part part, Part cause) {
        if (part.is(Kind.DOOR) && cause.isSameBlock(part)) {
            return;
        }
        boolean powered = Consumers.isPowered(grid, cell);
        if (powered != part.isOn()) {
            swing(cell, part.withOn(powered), powered);
        }
    }

    @Override
    void use(int cell, Part part) {
        if (Doors.opensByHand(part)) {
            swing(cell, part, !part.state().isTrue("open"));
        }
    }

    private void swing(int cell, Part part, boolean open) {
        world.scope.sound(cell);
        world.set(cell, part.with("open", open), World.SHAPES);
    }
}
