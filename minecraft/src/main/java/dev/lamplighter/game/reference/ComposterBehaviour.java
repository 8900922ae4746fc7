package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Part;

/** A composter, which ripens a second after it fills. Filling and emptying it are not modelled. */
final class ComposterBehaviour extends Behaviour {
    static final int FULL = 7;

    private static final int RIPENING = 20;

    ComposterBehaviour(World world) {
        super(world);
    }

    @Override
    void placed(int cell, Part composter, Part old, boolean byPiston) {
        if (composter.state().getInt("level") == FULL) {
            world.schedule(cell, composter, RIPENING);
        }
    }

    @Override
    void tick(int cell, Part composter) {
        if (composter.state().getInt("level") == FULL) {
            world.set(cell, composter.with("level", FULL + 1), World.ALL_UPDATES);
        }
    }
}
