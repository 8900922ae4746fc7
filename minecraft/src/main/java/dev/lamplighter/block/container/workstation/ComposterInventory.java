package dev.lamplighter.block.container.workstation;

import dev.lamplighter.block.ItemEvent;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.World;
import dev.lamplighter.block.container.Inventory;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.ItemUses;
import dev.lamplighter.world.geometry.Vec;

/** A composter as a hopper sees it: one slot, which uses up whatever is put in, and holds bone meal once it is ripe. */
final class ComposterInventory extends Inventory {
    private final World world;
    private final int cell;
    private final Part composter;

    /** It takes one item at a time, even of several that a crafter puts out together. */
    private boolean fed;

    ComposterInventory(World world, int cell) {
        this.world = world;
        this.cell = cell;
        composter = world.view().at(cell);
    }

    @Override
    public int size() {
        return 1;
    }

    @Override
    public ItemStack get(int slot) {
        return isRipe() ? ItemStack.of("bone_meal", 1) : ItemStack.EMPTY;
    }

    @Override
    public void set(int slot, ItemStack stack) {
        Vec centre = Vec.centreOf(world.view().pos(cell));
        if (!stack.isEmpty()) {
            world.record(ItemEvent.Cause.USED, stack, centre);
            compost(stack);
        } else if (isRipe()) {
            world.record(ItemEvent.Cause.MADE, get(slot), centre);
            setHeight(0);
        }
    }

    @Override
    public int slotFor(ItemStack stack, Direction travel) {
        boolean open = !fed && travel == Direction.DOWN && Composter.height(composter) < Composter.FULL;
        return open && ItemUses.of(stack.id()).compostChance() > 0 ? 0 : NO_SLOT;
    }

    /** The game empties it as the hopper tries the bone meal, which is lost if it does not fit. */
    @Override
    protected void refused(int slot) {
        ItemStack boneMeal = get(slot);
        set(slot, ItemStack.EMPTY);
        world.record(ItemEvent.Cause.VOIDED, boneMeal, Vec.centreOf(world.view().pos(cell)));
    }

    @Override
    protected boolean canGiveTo(Inventory target, Direction travel) {
        return isRipe() && !target.isFull();
    }

    /** The first layer is certain. */
    private void compost(ItemStack item) {
        fed = true;
        int height = Composter.height(composter);
        if (height == 0 || world.random(100) < ItemUses.of(item.id()).compostChance()) {
            setHeight(height + 1);
        }
    }

    private void setHeight(int height) {
        world.unmodelled().sound(cell);
        world.set(cell, composter.with("level", height), World.ALL_UPDATES);
    }

    private boolean isRipe() {
        return Composter.height(world.view().at(cell)) > Composter.FULL;
    }
}
