package dev.lamplighter.block.decoration;

import static dev.lamplighter.block.BlockUpdater.SHAPES;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.ItemEvent;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.World;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.entity.Drops;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.facts.BlockType.Tag;
import dev.lamplighter.world.geometry.Vec;

/** Flowers, crops, grass and saplings. One breaks at any shape update that finds it without its soil or its other half. */
public final class Plant extends Decoration {
    /** The age at which a pitcher crop is two blocks high. */
    private static final int TALL_PITCHER = 3;

    private static final int FROGSPAWN_HATCHES = 3600;

    @Override
    protected boolean includes(BlockType type) {
        return type.is(Tag.PLANT);
    }

    @Override
    protected Direction support(BlockState state) {
        return state.isTrue("hanging") ? Direction.UP : Direction.DOWN;
    }

    @Override
    public boolean isHeldBy(Part plant, Part holder) {
        if (plant.support() == Direction.UP) {
            return holder.isNamed("mangrove_leaves");
        }
        return isHalf(plant, "upper")
                ? holder.isSameBlock(plant) && isHalf(holder, "lower")
                : Soils.suits(plant, holder);
    }

    @Override
    protected Part reshaped(BlockView view, int cell, Part plant, Direction side, Part neighbour) {
        String name = plant.state().name();
        if (name.startsWith("attached_") && side == plant.facing()) {
            String stem = name.substring("attached_".length());
            if (!neighbour.isNamed(stem.replace("_stem", ""))) {
                return plant.turnedInto(stem).with("age", 7);
            }
        }
        boolean topless = side == Direction.UP
                && isHalf(plant, "lower")
                && !(name.equals("pitcher_crop") && plant.state().getInt("age") < TALL_PITCHER)
                && !(neighbour.isSameBlock(plant) && isHalf(neighbour, "upper"));
        if (topless || !isSupported(view, cell, plant)) {
            return plant.air();
        }
        boolean sprouts = name.equals("bamboo_sapling") && side == Direction.UP && neighbour.isNamed("bamboo");
        return sprouts ? plant.turnedInto("bamboo") : plant;
    }

    private static boolean isHalf(Part plant, String half) {
        return half.equals(plant.state().properties().get("half"));
    }

    @Override
    public void placed(World world, int cell, Part plant, boolean byPiston) {
        if (plant.isNamed("frogspawn")) {
            world.schedule(cell, plant, FROGSPAWN_HATCHES);
        }
    }

    @Override
    public void tick(World world, int cell, Part plant) {
        if (plant.isNamed("frogspawn") || plant.state().name().endsWith("eyeblossom")) {
            throw world.undecided("ages", cell, plant);
        }
    }

    @Override
    public boolean isClickable(Part plant) {
        return plant.isNamed("sweet_berry_bush") && plant.state().getInt("age") > 1;
    }

    @Override
    public void use(World world, int cell, Part bush) {
        if (isClickable(bush)) {
            pick(world, cell, bush.with("age", 1), "sweet_berries", bush.state().getInt("age") - 1 + world.random(2));
        }
    }

    /** A click takes the berries off a plant. */
    static void pick(World world, int cell, Part bare, String berries, int count) {
        Pos pos = world.view().pos(cell);
        ItemStack stack = ItemStack.of(berries, count);
        world.record(ItemEvent.Cause.PICKED, stack, Vec.centreOf(pos));
        Drops.fromBlock(world, pos, stack);
        world.unmodelled().sound(cell);
        world.set(cell, bare, SHAPES);
    }
}
