package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Timings;
import dev.lamplighter.world.Direction;
import java.util.Objects;

/**
 * Levers and buttons, which update their own neighbours and then those of the block that they power. A lectern, a
 * lightning rod or a tripwire hook that was saved in mid-pulse ends it in the same way.
 */
final class SwitchBehaviour extends Behaviour {
    SwitchBehaviour(World world) {
        super(world);
    }

    @Override
    void use(int cell, Part part) {
        if (part.is(Kind.LEVER)) {
            turn(cell, part, !part.isOn());
        } else if (part.is(Kind.BUTTON) && !part.isOn()) {
            turn(cell, part, true);
            world.schedule(cell, part, Timings.press(part));
        }
    }

    @Override
    void tick(int cell, Part part) {
        if (part.isOn() && !part.is(Kind.LEVER)) {
            turn(cell, part, false);
        }
    }

    @Override
    void removed(int cell, Part part, Part replacement, boolean byPiston) {
        if (!byPiston && part.isOn() && !replacement.isSameBlock(part)) {
            announce(cell, part);
        }
    }

    private void turn(int cell, Part part, boolean on) {
        world.scope.sound(cell);
        world.set(cell, part.withOn(on), World.ALL_UPDATES);
        announce(cell, part);
    }

    private void announce(int cell, Part part) {
        Direction powered =
                part.is(Kind.LECTERN) ? Direction.DOWN : Objects.requireNonNullElse(part.support(), part.front());
        updates.around(cell, part);
        updates.around(grid.step(cell, powered), part);
    }
}
