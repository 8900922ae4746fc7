package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Diodes;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;

/** A comparator. Its strength is not part of its state, so an observer does not see a change of strength alone. */
final class ComparatorBehaviour extends DiodeBehaviour {
    ComparatorBehaviour(World world) {
        super(world);
    }

    @Override
    boolean needsTick(int cell, Part comparator) {
        int output = Diodes.comparatorOutput(grid, cell);
        return output != comparator.stored() || comparator.isOn() != output > 0;
    }

    @Override
    void tick(int cell, Part comparator) {
        int output = Diodes.comparatorOutput(grid, cell);
        if (output == comparator.stored() && comparator.subtracts()) {
            return;
        }
        Part refreshed = comparator.withStrength(output);
        world.write(cell, refreshed);
        world.set(cell, refreshed.withOn(output > 0), World.SHAPES);
        updates.inFront(cell, comparator);
    }

    /** A click takes effect at once, with no delay. */
    @Override
    void use(int cell, Part comparator) {
        world.set(cell, comparator.with("mode", comparator.subtracts() ? "compare" : "subtract"), World.SHAPES);
        if (grid.at(cell).is(Kind.COMPARATOR)) {
            tick(cell, grid.at(cell));
        }
    }
}
