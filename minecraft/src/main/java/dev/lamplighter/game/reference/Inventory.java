package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Chests;
import dev.lamplighter.rules.Contents;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.ItemStack;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.BlockType.Tag;

/** The slots of the container in a cell, or of both halves of a double chest. A machine, like any other block, has none. */
final class Inventory {
    private static final int NO_SLOT = -1;

    private final World world;
    private final Grid grid;
    private final int cell;
    private final Part part;
    private final int first;
    private final int second;
    private final int half;

    Inventory(World world, int cell) {
        this.world = world;
        this.grid = world.grid;
        this.cell = cell;
        part = grid.at(cell);
        first = Chests.first(grid, cell);
        second = Chests.second(grid, cell);
        half = Machines.isMachine(part) ? 0 : part.type().slots();
    }

    int cell() {
        return cell;
    }

    int size() {
        return first == second ? half : 2 * half;
    }

    ItemStack get(int slot) {
        return grid.contents(holder(slot)).get(slot % half);
    }

    boolean isEmpty() {
        return grid.contents(first).isEmpty() && grid.contents(second).isEmpty();
    }

    boolean isFull() {
        for (int slot = 0; slot < size(); slot++) {
            if (!get(slot).isFull()) {
                return false;
            }
        }
        return true;
    }

    /** Whether one item of a stack, travelling that way, gets in. Stops the run if what follows is not modelled. */
    boolean takes(ItemStack stack, Direction travel) {
        if (mightTakeUnseen(stack, travel)) {
            throw world.undecided("items.into", cell, part);
        }
        return slotFor(stack) != NO_SLOT;
    }

    /** Stops the run if what a hopper below would get is not modelled. */
    void requireKnownOutput() {
        if (mightGiveUnseen()) {
            throw world.undecided("items.from", cell, part);
        }
    }

    /** Whether an item would pass, or might for all that is known. */
    boolean canGiveTo(Inventory target, Direction travel) {
        if (mightGiveUnseen()) {
            return !target.isFull();
        }
        for (int slot = 0; slot < size(); slot++) {
            ItemStack stack = get(slot);
            if (!stack.isEmpty() && (target.mightTakeUnseen(stack, travel) || target.slotFor(stack) != NO_SLOT)) {
                return true;
            }
        }
        return false;
    }

    void addOne(ItemStack stack) {
        int slot = slotFor(stack);
        set(slot, stack.withCount(get(slot).count() + 1));
    }

    void takeOne(int slot) {
        set(slot, get(slot).withCount(get(slot).count() - 1));
    }

    /** A hopper finds out that an item does not fit by taking it, and comparators see the moment without it. */
    void takeOneAndPutBack(int slot) {
        int holder = holder(slot);
        Contents before = grid.contents(holder);
        ItemStack stack = get(slot);
        grid.setContents(holder, before.with(slot % half, stack.withCount(stack.count() - 1)));
        world.updates.comparatorsOf(holder, part);
        grid.setContents(holder, before);
        if (stack.count() == 1) {
            world.updates.comparatorsOf(holder, part);
        }
    }

    /** Tells the comparators that read it. */
    void announce() {
        world.updates.comparatorsOf(first, part);
        if (second != first) {
            world.updates.comparatorsOf(second, part);
        }
    }

    private int slotFor(ItemStack stack) {
        if (part.type().is(Tag.SHULKER_BOX) && stack.id().endsWith("shulker_box")) {
            return NO_SLOT;
        }
        if (part.is(Kind.CRAFTER)) {
            return emptiestSlotFor(stack);
        }
        for (int slot = 0; slot < size(); slot++) {
            if (get(slot).takes(stack)) {
                return slot;
            }
        }
        return NO_SLOT;
    }

    /** A crafter fills the slots that are not switched off evenly. */
    private int emptiestSlotFor(ItemStack stack) {
        int best = NO_SLOT;
        for (int slot = 0; slot < size(); slot++) {
            if (!grid.contents(cell).isDisabled(slot)
                    && get(slot).takes(stack)
                    && (best == NO_SLOT || get(slot).count() < get(best).count())) {
                best = slot;
            }
        }
        return best;
    }

    private boolean mightTakeUnseen(ItemStack stack, Direction travel) {
        return Machines.isMachine(part) ? Machines.mightTake(part, grid.contents(cell), stack, travel) : holdsLoot();
    }

    private boolean mightGiveUnseen() {
        return Machines.isMachine(part) ? Machines.mightGive(part, grid.contents(cell)) : holdsLoot();
    }

    /** The game fills such a container by chance when it is first touched. */
    private boolean holdsLoot() {
        return grid.contents(cell).saved().has("LootTable");
    }

    private void set(int slot, ItemStack stack) {
        int holder = holder(slot);
        Runnable edit = () -> grid.setContents(holder, grid.contents(holder).with(slot % half, stack));
        world.listeners.watch(first, first == second ? edit : () -> world.listeners.watch(second, edit));
    }

    private int holder(int slot) {
        return slot < half ? first : second;
    }
}
