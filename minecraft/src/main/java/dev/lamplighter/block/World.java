package dev.lamplighter.block;

import dev.lamplighter.block.container.Contents;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.block.fluid.FluidTick;
import dev.lamplighter.block.signal.Dust;
import dev.lamplighter.block.signal.Torch;
import dev.lamplighter.entity.Entities;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.Terms;
import dev.lamplighter.world.geometry.Vec;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A running game, as a block sees it. A game tick runs block ticks, fluid ticks, block events, entities and block entities. */
public interface World extends BlockUpdater {
    /** How many game ticks have begun. */
    long time();

    Parts parts();

    /** The box of the build as it was loaded. */
    Box box();

    Entities entities();

    /** The same as {@link BlockView#cell}, but quicker for positions near the last. */
    int cell(int x, int y, int z);

    /** The cell in which to set a block at a position that may be far from every other. */
    int cellOrNew(Pos pos);

    default Part partAt(Pos pos) {
        return view().at(cell(pos.x(), pos.y(), pos.z()));
    }

    /** Notes that items have come into the world or left it. An empty stack is ignored. */
    void record(ItemEvent.Cause cause, ItemStack stack, Vec at);

    /** The cells of the blocks that pass a test. This looks at the whole build. */
    List<Integer> find(Predicate<Part> wanted);

    /** Changes a block entity without any block or listener noticing. */
    void setContents(int cell, Contents contents);

    /** Runs an edit, and tells the simulation's listeners if it changed the state or level in a cell. */
    void observing(int cell, Runnable edit);

    /** Whether a block has asked for a tick that is still to be collected. */
    boolean isTickPending(int cell, Part part);

    /** Whether a block's tick is among those of this game tick, and has not run yet. */
    boolean isTickDue(int cell, Part part);

    /** Queues a block event, unless an equal one is waiting. */
    void queue(BlockEvent event);

    /** Whether this is the part of a game tick in which scheduled ticks and block events run. */
    boolean isBeforeBlockEntities();

    @Nullable
    Ticker ticker(int cell);

    /** Sets or replaces a cell's ticker. A new one ticks after all others. It ends when the block is replaced. */
    void setTicker(int cell, Ticker ticker);

    void removeTicker(int cell);

    /** A number greater than any that it gave before. */
    long nextSerial();

    /** A number from 0 to {@code choices - 1} that depends on the seed and on how many were drawn before. */
    int random(int choices);

    /** A number from 0 up to but not including 1, drawn in the same way. */
    double randomUnit();

    /** Notes that a torch has just turned off. */
    void recordTurnOff(int cell);

    /** How often a torch has turned off within {@link Torch#BURNOUT_WINDOW}. */
    int recentTurnOffs(int cell);

    /** The same as {@link Dust#strength}, but quicker. */
    int dustStrength(int cell, Part dust);

    UnmodelledChecks unmodelled();

    /** Breaks a block, as losing its support does. */
    default void destroy(int cell) {
        Part part = view().at(cell);
        part.family().drop(this, cell, part);
        set(cell, leftBehind(part), ALL_UPDATES);
        unmodelled().sound(cell);
    }

    /** What stays where a block has gone: its water, or air. */
    default Part leftBehind(Part part) {
        return part.isWet() ? parts().of(BlockState.of("water")) : part.air();
    }

    /** What a part becomes on a shape update. Air means that it breaks. */
    default Part shapeUpdated(int cell, Part part, Direction side, Part neighbour) {
        if (part.isWet() && !part.is(Kind.FLUID)) {
            FluidTick.request(this, cell, part);
        }
        return part.family().shapeUpdated(this, cell, part, side, neighbour);
    }

    /** What a part becomes on being put in a cell. It gets a shape update from each side, so an observer pulses. */
    default Part fitted(int cell, Part part) {
        Part result = part;
        for (Direction side : Shapes.ORDER) {
            result = shapeUpdated(cell, result, side, view().at(cell, side));
        }
        return result;
    }

    /**
     * What to throw where the run depends on something that is not simulated.
     *
     * @param key of a sentence in this package's messages, which is given the tick, the block and its position
     */
    default UndecidedException undecided(String key, int cell, Part part) {
        return undecided(key, cell, part, "");
    }

    /** The same, for a sentence that also names items. */
    default UndecidedException undecided(String key, int cell, Part part, String items) {
        return new UndecidedException(
                Messages.message(key, time(), Terms.of(part.state().name()), view().pos(cell), items));
    }
}
