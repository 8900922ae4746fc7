package dev.lamplighter.game.reference;

import dev.lamplighter.game.reference.Ticker.Hopper;
import dev.lamplighter.game.reference.Ticker.Motion;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.nbt.Compound;
import java.util.HashMap;
import java.util.Map;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/** Hoppers' clocks and moving blocks, to and from the data that the game saves for them. */
final class BlockEntities {
    private static final String COOLDOWN = "TransferCooldown";

    private BlockEntities() {}

    /** Starts whatever the block entity in a cell has running. */
    static void load(World world, int cell) {
        Part part = world.grid.at(cell);
        Nbt data = world.grid.contents(cell).saved();
        if (part.is(Kind.HOPPER)) {
            world.hoppers().wind(cell, data.getInt(COOLDOWN));
        } else if (part.is(Kind.MOVING_PISTON) && data.has("blockState")) {
            float progress = Compound.tagOf(data).getFloat("progress");
            Motion motion = new Motion(
                    carried(world, cell, Compound.tagOf(data).getCompound("blockState")),
                    Direction.ALL.get(Math.floorMod(data.getInt("facing"), 6)),
                    data.getInt("extending") != 0,
                    data.getInt("source") != 0,
                    Math.max(0, Math.min(Motion.ARRIVED, Math.round(2 * progress))),
                    world.state.time);
            world.movingBlocks().track(cell, motion);
        }
    }

    /** The block in a cell, with all of its data. */
    static Block block(World world, int cell) {
        Block block = world.grid.block(cell);
        Ticker ticker = world.state.tickers.get(cell);
        if (ticker == null) {
            return block;
        }
        CompoundBinaryTag.Builder data = CompoundBinaryTag.builder().put(Compound.tagOf(block.data()));
        if (ticker instanceof Hopper hopper) {
            data.putInt(COOLDOWN, (int) Math.max(0, hopper.readyAt() - world.state.time));
        } else if (ticker instanceof Motion motion) {
            data.put("blockState", saved(motion.carried().state()))
                    .putInt("facing", motion.facing().ordinal())
                    .putBoolean("extending", motion.extending())
                    .putBoolean("source", motion.ofPiston())
                    .putFloat("progress", motion.halfSteps() / 2f);
        }
        return new Block(block.state(), new Compound(data.build()));
    }

    private static Part carried(World world, int cell, CompoundBinaryTag saved) {
        CompoundBinaryTag properties = saved.getCompound("Properties");
        Map<String, String> values = new HashMap<>();
        properties.keySet().forEach(key -> values.put(key, properties.getString(key)));
        try {
            return world.grid.parts().of(BlockState.of(saved.getString("Name"), values));
        } catch (IllegalArgumentException e) {
            throw world.undecided("unknown.carried", cell, world.grid.at(cell));
        }
    }

    private static CompoundBinaryTag saved(BlockState state) {
        CompoundBinaryTag.Builder properties = CompoundBinaryTag.builder();
        state.properties().forEach(properties::putString);
        CompoundBinaryTag named = CompoundBinaryTag.empty().putString("Name", state.id());
        return state.properties().isEmpty() ? named : named.put("Properties", properties.build());
    }
}
