package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.ItemStack;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import java.util.stream.IntStream;

/**
 * A dropper, which acts four game ticks after a rising edge. Dispensers and crafters are triggered in the same way, and
 * while they are empty that is all that they do.
 */
final class DropperBehaviour extends Behaviour {
    private static final int DELAY = 4;

    DropperBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part part, Part cause) {
        boolean powered = Consumers.isPowered(grid, cell);
        if (powered != part.isOn()) {
            if (powered) {
                world.schedule(cell, part, DELAY);
            }
            world.set(cell, part.withOn(powered), World.SHAPES);
        }
    }

    @Override
    void tick(int cell, Part part) {
        Inventory own = new Inventory(world, cell);
        if (own.isEmpty()) {
            return;
        }
        if (!part.is(Kind.DROPPER)) {
            throw world.undecided("items.used", cell, part);
        }
        int[] filled = IntStream.range(0, own.size())
                .filter(slot -> !own.get(slot).isEmpty())
                .toArray();
        int slot = filled[world.draw(filled.length)];
        ItemStack stack = own.get(slot);
        Inventory target = new Inventory(world, grid.step(cell, part.facing()));
        if (target.takes(stack, part.facing())) {
            world.hoppers().deliver(stack, cell, target);
            own.takeOne(slot);
        } else if (target.size() == 0 && !Machines.isMachine(grid.at(target.cell()))) {
            world.scope.throwingItem(cell);
            own.takeOne(slot);
        }
        own.announce();
    }
}
