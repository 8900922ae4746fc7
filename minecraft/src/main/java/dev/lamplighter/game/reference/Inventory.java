package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Chests;
import dev.lamplighter.rules.Contents;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.ItemStack;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.BlockType.Tag;

/** The slots of the container in a cell, or of both halves of a double chest. Any other block has none. */
final class Inventory {
    private static final int NO_SLOT = -1;

    // A furnace's slots.
    private static final int INPUT = 0;
    private static final int FUEL = 1;
    private static final int RESULT = 2;

    private static final int COMPOSTER_FULL = 7;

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
        half = part.is(Kind.COMPOSTER) ? 1 : part.type().slots();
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

    /** Whether a hopper below may take from a slot. */
    boolean gives(int slot) {
        return !isFurnace() || slot == RESULT || (slot == FUEL && get(slot).id().matches("minecraft:(water_)?bucket"));
    }

    /** Whether one item of a stack, travelling that way, gets in. Stops the run if what follows is not modelled. */
    boolean takes(ItemStack stack, Direction travel) {
        if (!hasKnownInput(stack, travel)) {
            throw world.undecided("items.into", cell, part);
        }
        return slotFor(stack, travel) != NO_SLOT;
    }

    /** Stops the run if what a hopper below would get is not modelled. */
    void requireKnownOutput() {
        if (!hasKnownOutput()) {
            throw world.undecided("items.from", cell, part);
        }
    }

    /** Whether an item would pass, or might for all that is known. */
    boolean canGiveTo(Inventory target, Direction travel) {
        if (!hasKnownOutput()) {
            return !target.isFull();
        }
        for (int slot = 0; slot < size(); slot++) {
            ItemStack stack = get(slot);
            if (!stack.isEmpty()
                    && gives(slot)
                    && (!target.hasKnownInput(stack, travel) || target.slotFor(stack, travel) != NO_SLOT)) {
                return true;
            }
        }
        return false;
    }

    void addOne(ItemStack stack, Direction travel) {
        int slot = slotFor(stack, travel);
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

    private int slotFor(ItemStack stack, Direction travel) {
        if (isFurnace()) {
            return travel == Direction.DOWN && get(INPUT).takes(stack) ? INPUT : NO_SLOT;
        }
        if (!takesAnything() || (part.type().is(Tag.SHULKER_BOX) && stack.id().endsWith("shulker_box"))) {
            return NO_SLOT;
        }
        for (int slot = 0; slot < size(); slot++) {
            if (get(slot).takes(stack)) {
                return slot;
            }
        }
        return NO_SLOT;
    }

    private boolean takesAnything() {
        return switch (part.kind()) {
            case HOPPER, DROPPER, DISPENSER, CHEST, CONTAINER -> true;
            default -> false;
        };
    }

    private boolean hasKnownInput(ItemStack stack, Direction travel) {
        return switch (part.kind()) {
            case COMPOSTER -> travel != Direction.DOWN || part.state().getInt("level") >= COMPOSTER_FULL;
            case JUKEBOX -> !isEmpty() || !stack.id().contains("music_disc");
            case WORKSTATION -> isFurnace() && travel == Direction.DOWN && !couldSmelt();
            case CRAFTER, UNKNOWN -> false;
            default -> !holdsLoot();
        };
    }

    private boolean hasKnownOutput() {
        if (part.is(Kind.COMPOSTER)) {
            return part.state().getInt("level") < COMPOSTER_FULL;
        }
        if (isFurnace()) {
            return get(INPUT).isEmpty() || !couldSmelt();
        }
        return (takesAnything() || isEmpty()) && !holdsLoot();
    }

    private boolean holdsLoot() {
        return grid.contents(cell).saved().has("LootTable");
    }

    private boolean isFurnace() {
        return part.is(Kind.WORKSTATION) && part.state().has("lit");
    }

    private boolean couldSmelt() {
        return part.state().isTrue("lit") || !get(FUEL).isEmpty();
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
