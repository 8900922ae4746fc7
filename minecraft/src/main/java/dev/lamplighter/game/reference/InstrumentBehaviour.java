package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Power;

/** Note blocks, bells and heads, whose {@code powered} follows their power at once. Builds use them to pass on updates. */
final class InstrumentBehaviour extends Behaviour {
    private static final int NOTES = 25;

    InstrumentBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part part, Part cause) {
        boolean powered = Power.isPowered(grid, cell);
        if (powered != part.isOn()) {
            if (powered && !part.is(Kind.HEAD)) {
                world.scope.sound(cell);
            }
            world.set(cell, part.withOn(powered), part.is(Kind.HEAD) ? World.SHAPES : World.ALL_UPDATES);
        }
    }

    @Override
    void use(int cell, Part part) {
        if (part.is(Kind.NOTE_BLOCK)) {
            world.scope.sound(cell);
            world.set(cell, part.with("note", (part.state().getInt("note") + 1) % NOTES), World.ALL_UPDATES);
        }
    }
}
