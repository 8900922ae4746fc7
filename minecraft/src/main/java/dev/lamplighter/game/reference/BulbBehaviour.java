package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Power;

/** A copper bulb, whose light flips at once on each rising edge. */
final class BulbBehaviour extends Behaviour {
    BulbBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part bulb, Part cause) {
        boolean powered = Power.isPowered(grid, cell);
        if (powered != bulb.isOn()) {
            Part flipped = powered ? bulb.with("lit", !bulb.state().isTrue("lit")) : bulb;
            world.set(cell, flipped.withOn(powered), World.ALL_UPDATES);
        }
    }

    @Override
    void placed(int cell, Part bulb, Part old, boolean byPiston) {
        if (!old.isSameBlock(bulb)) {
            updated(cell, bulb, bulb);
        }
    }
}
