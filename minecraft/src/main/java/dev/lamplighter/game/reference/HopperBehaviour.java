package dev.lamplighter.game.reference;

import dev.lamplighter.game.reference.Ticker.Hopper;
import dev.lamplighter.rules.ItemStack;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Power;
import dev.lamplighter.world.Direction;
import java.util.Map;

/** A hopper: whenever it is ready and not powered, it pushes one item and pulls one. */
final class HopperBehaviour extends Behaviour {
    private static final int COOLDOWN = 8;

    HopperBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part hopper, Part cause) {
        world.set(cell, hopper.withOn(!Power.isPowered(grid, cell)), World.SHAPES);
    }

    @Override
    void placed(int cell, Part hopper, Part old, boolean byPiston) {
        if (!old.isSameBlock(hopper)) {
            wind(cell, 0);
            updated(cell, hopper, hopper);
        }
    }

    @Override
    void removed(int cell, Part hopper, Part replacement, boolean byPiston) {
        if (!replacement.isSameBlock(hopper)) {
            world.state.tickers.remove(cell);
        }
    }

    /** Makes a hopper ready so many game ticks from now. A new one ticks after all others. */
    void wind(int cell, int cooldown) {
        State state = world.state;
        long rank = state.tickers.get(cell) instanceof Hopper known ? known.rank() : state.hoppers++;
        state.tickers.put(cell, new Hopper(state.time + cooldown, rank));
    }

    void work(int cell, Hopper clock) {
        if (clock.readyAt() > world.state.time || !grid.at(cell).isOn()) {
            return;
        }
        world.scope.hopperWorking(cell);
        Inventory own = new Inventory(world, cell);
        boolean pushed = push(cell, own);
        if (pull(cell, own) || pushed) {
            wind(cell, COOLDOWN);
            own.announce();
        }
    }

    /** Whether it will neither move an item nor count down until something else changes. */
    boolean isIdle(int cell, Hopper clock) {
        if (clock.readyAt() > world.state.time + 1) {
            return false;
        }
        Part hopper = grid.at(cell);
        Inventory own = new Inventory(world, cell);
        return !hopper.isOn()
                || !(own.canGiveTo(new Inventory(world, grid.step(cell, hopper.facing())), hopper.facing())
                        || new Inventory(world, grid.step(cell, Direction.UP)).canGiveTo(own, Direction.DOWN));
    }

    private boolean push(int cell, Inventory own) {
        Direction facing = grid.at(cell).facing();
        Inventory target = new Inventory(world, grid.step(cell, facing));
        for (int slot = 0; slot < own.size(); slot++) {
            ItemStack stack = own.get(slot);
            if (!stack.isEmpty() && target.takes(stack, facing)) {
                own.takeOne(slot);
                deliver(stack, cell, target);
                return true;
            }
        }
        return false;
    }

    private boolean pull(int cell, Inventory own) {
        int above = grid.step(cell, Direction.UP);
        Inventory source = new Inventory(world, above);
        if (own.isFull()) {
            return false;
        }
        source.requireKnownOutput();
        boolean fromHopper = grid.at(above).is(Kind.HOPPER);
        for (int slot = 0; slot < source.size(); slot++) {
            ItemStack stack = source.get(slot);
            if (stack.isEmpty()) {
                continue;
            }
            if (own.takes(stack, Direction.DOWN)) {
                source.takeOne(slot);
                if (!fromHopper) {
                    source.announce();
                }
                deliver(stack, above, own);
                source.announce();
                return true;
            }
            if (!fromHopper) {
                source.takeOneAndPutBack(slot);
            }
        }
        return false;
    }

    /** Puts one item of a stack into an inventory that takes it. A hopper that was empty then waits its full time. */
    void deliver(ItemStack stack, int from, Inventory target) {
        boolean wasEmpty = target.isEmpty();
        target.addOne(stack);
        Map<Integer, Ticker> tickers = world.state.tickers;
        if (wasEmpty && tickers.get(target.cell()) instanceof Hopper receiver) {
            // The game sets 8, or 7 if a hopper gives to one that has already counted down in this tick. Either way the
            // count ends 7 ticks on. A dropper acts before any hopper counts, so that is 7 too.
            long left = receiver.readyAt() - world.state.time;
            boolean counted = tickers.get(from) instanceof Hopper giver && receiver.rank() < giver.rank();
            if (left + (counted ? 0 : 1) <= COOLDOWN) {
                wind(target.cell(), COOLDOWN - 1);
            }
        }
        target.announce();
    }
}
