package dev.lamplighter.game.reference;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.ItemEvent;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.block.World;
import dev.lamplighter.block.container.Contents;
import dev.lamplighter.block.rail.DetectorRail;
import dev.lamplighter.block.signal.DustShape;
import dev.lamplighter.entity.Body;
import dev.lamplighter.entity.Entities;
import dev.lamplighter.game.Change;
import dev.lamplighter.game.EntityChange;
import dev.lamplighter.game.Probe;
import dev.lamplighter.game.Saved;
import dev.lamplighter.game.Setting;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.items.ItemHarness;
import dev.lamplighter.game.items.ItemReport;
import dev.lamplighter.game.state.Explorable;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.geometry.Vec;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;

/** The reference engine. It runs any build, and offers a few things beyond {@link Simulation} to the rest of the module. */
public final class ReferenceSimulation implements Explorable {
    private final Build build;
    final ReferenceWorld world;
    private final Grid grid;
    private final ItemHarness items;

    private record StateSnapshot(WorldState state, Entities.Snapshot entities, ItemHarness.Snapshot items)
            implements Snapshot {
        @Override
        public long tick() {
            return state.time;
        }
    }

    public ReferenceSimulation(Build build) {
        this(build, Setting.DEFAULT);
    }

    public ReferenceSimulation(Build build, Setting setting) {
        this(build, BuildConversion.load(build, setting));
    }

    private ReferenceSimulation(Build build, ReferenceWorld world) {
        this.build = build;
        this.world = world;
        this.grid = world.grid;
        this.items = new ItemHarness(world, build);
        world.listeners.items.add(items::record);
    }

    /** The build that it started from. */
    public Build build() {
        return build;
    }

    public Setting setting() {
        return world.setting;
    }

    /** The live blocks, to be read by the rules. */
    public BlockView view() {
        return grid;
    }

    /** The blocks as they are now, in a grid of the caller's own with the same cells. */
    public Grid copyOfGrid() {
        Grid copy = grid.copy();
        copy.readCartsBy(DetectorRail.savedCarts(entities()));
        return copy;
    }

    /** The cells of the torches that are burnt out. */
    public Set<Integer> burntOut() {
        return world.state.turnOffs.burntOut(world.state.time);
    }

    /** For each torch that has turned off within the time that counts for burnout, a bit for each game tick ago. */
    public Map<Pos, Long> recentTurnOffs() {
        Map<Pos, Long> found = new HashMap<>();
        world.state.turnOffs.histories(world.state.time).forEach((cell, history) -> found.put(grid.pos(cell), history));
        return found;
    }

    /** In the order in which they will run. */
    public List<PendingTick> pendingTicks() {
        return BuildConversion.pendingTicks(world);
    }

    public List<PendingTick> pendingFluidTicks() {
        return BuildConversion.pendingFluidTicks(world);
    }

    @Override
    public long tick() {
        return world.state.time;
    }

    @Override
    public void step(long ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("cannot run " + ticks + " ticks; restore a snapshot to go back");
        }
        WorldState state = world.state;
        for (long left = ticks; left > 0; left--) {
            if (state.tickers.isEmpty() && state.fluidSchedule.isEmpty() && world.entities.isEmpty() && isSettled()) {
                state.time += left;
                return;
            }
            world.tick();
            items.afterTick();
        }
    }

    @Override
    public boolean isSettled() {
        return world.isSettled() && items.isIdle();
    }

    @Override
    public Probe probe(Pos pos) {
        return new Probe() {
            @Override
            public int level() {
                return grid.level(grid.cell(pos));
            }

            @Override
            public void use() {
                int cell = grid.cell(pos);
                grid.at(cell).family().use(world, cell, grid.at(cell));
            }

            @Override
            public void drive(int strength) {
                if (strength < 0 || strength > Power.FULL) {
                    throw new IllegalArgumentException(strength + " is not a signal's strength; expected 0 to 15");
                }
                int cell = grid.cell(pos);
                grid.at(cell).family().drive(world, cell, grid.at(cell), strength);
            }
        };
    }

    @Override
    public Block block(Pos pos) {
        return world.block(grid.cell(pos));
    }

    @Override
    public void setBlock(Pos pos, Block block) {
        int cell = grid.cellOrNew(pos);
        Part old = grid.at(cell);
        Part part = fitted(cell, block, old);
        boolean sameState = part.state().equals(old.state());
        if (sameState && block.data().isEmpty() && grid.contents(cell).isEmpty()) {
            // The command refuses to set what is there already.
            return;
        }
        world.unmodelled().blocksReplaced();
        world.entities.disturbed();
        Contents held = grid.contents(cell);
        if (sameState) {
            world.write(cell, part);
        } else {
            world.set(cell, part, World.SHAPES);
        }
        if (grid.at(cell).isSameBlock(part)) {
            world.listeners.watch(cell, () -> grid.setContents(cell, Contents.of(part.type(), block.data())));
            world.load(cell);
        }
        items.replaced(pos, held, grid.contents(cell));
        world.updateAround(cell, part);
        if (part.isReadable()) {
            world.updateComparators(cell, part);
        }
    }

    /** A block that could not stay there is set as given, and breaks at its next update. */
    private Part fitted(int cell, Block block, Part old) {
        Part given = grid.parts().of(block);
        if (given.is(Kind.COMPARATOR) && old.is(Kind.COMPARATOR) && block.data().isEmpty()) {
            given = given.withStored(old.stored());
        }
        Part fitted = world.fitted(cell, given);
        return fitted.is(Kind.AIR) ? given : fitted;
    }

    /** Sets a block as a player would: dust starts as a cross, and the block looks at its own power too. */
    public void place(Pos pos, Block block) {
        Part part = grid.parts().of(block);
        boolean dot = part.is(Kind.DUST) && part.dustShape() == DustShape.DOT;
        setBlock(pos, dot ? new Block(part.withDustShape(DustShape.CROSS).state(), block.data()) : block);
        update(pos);
        world.unmodelled().sound(pos);
    }

    /** Changes a block's state, and tells no neighbour and no listener. It goes with {@link #jumpTo}. */
    public void overwrite(Pos pos, UnaryOperator<Part> change) {
        int cell = grid.cell(pos);
        grid.set(cell, change.apply(grid.at(cell)));
    }

    /** Sets a block that has no block entity, and tells no neighbour and no listener. */
    public void overwrite(Pos pos, BlockState state) {
        grid.set(grid.cellOrNew(pos), grid.parts().of(state));
        world.unmodelled().blocksReplaced();
        world.entities.disturbed();
    }

    /**
     * Takes up a run that another engine has made.
     *
     * @param pending in place of those that are waiting now
     * @param turnOffs as {@link #recentTurnOffs} gives them
     */
    public void jumpTo(long tick, List<PendingTick> pending, Map<Pos, Long> turnOffs) {
        WorldState state = world.state;
        state.time = tick;
        state.schedule = new TickSchedule();
        for (PendingTick waiting : pending) {
            int cell = grid.cell(waiting.pos());
            Part block = grid.parts().of(BlockState.of(waiting.block()));
            state.schedule.add(cell, block, tick + waiting.delay(), waiting.priority());
        }
        Map<Integer, Long> histories = new HashMap<>();
        turnOffs.forEach((pos, history) -> histories.put(grid.cell(pos), history));
        state.turnOffs = TurnOffLog.of(histories, tick);
    }

    /** Sets blocks all at once, and then updates them and their neighbours, as a player's paste does. */
    public void paste(Map<Pos, Block> blocks) {
        new Pasting(world, items).paste(blocks);
    }

    /** Sends one block a neighbour update. */
    public void update(Pos pos) {
        world.update(grid.cell(pos), grid.at(BlockView.FAR));
    }

    /** Sends every block a neighbour update, so that whatever is stale starts to follow its inputs. */
    public void updateAll() {
        grid.forEach(cell -> world.update(cell, grid.at(BlockView.FAR)));
    }

    @Override
    public Subscription listen(Consumer<Change> listener) {
        return world.listeners.blocks.add(listener);
    }

    @Override
    public List<Entity> entities() {
        return world.entities.saved();
    }

    /** Whether a block entity has work to do, such as a furnace that burns or a jukebox that plays. */
    public boolean hasBusyBlockEntity() {
        return !world.areTickersIdle();
    }

    /** Whether water or lava has a tick waiting at which it will move. */
    public boolean hasMovingFluid() {
        return !world.areFluidsStill();
    }

    /** The live entities, but for item frames and the like, to be read and not changed. */
    public List<Body> bodies() {
        return world.entities.all();
    }

    @Override
    public void summon(Entity entity) {
        Vec at = new Vec(entity.x(), entity.y(), entity.z());
        world.entities.add(entity).forEach(stack -> world.record(ItemEvent.Cause.ADDED, stack, at));
        world.listeners.reportEntities(world.entities);
    }

    @Override
    public void kill(String type) {
        world.entities.kill(type);
        world.listeners.reportEntities(world.entities);
    }

    @Override
    public Subscription listenToEntities(Consumer<EntityChange> listener) {
        world.listeners.forgetEntityChanges(world.entities);
        return world.listeners.entities.add(listener);
    }

    /** For putting items in, taking them out and counting them. */
    public ItemHarness items() {
        return items;
    }

    /** What has become of the items so far. The report calls the build's {@code 0 0 0} {@code corner}. */
    public ItemReport itemReport(Pos corner) {
        return items.report(isSettled(), corner);
    }

    /** Reports the items that come into the world or leave it from now on. */
    public Subscription listenToItems(Consumer<ItemEvent> listener) {
        return world.listeners.items.add(listener);
    }

    @Override
    public Snapshot snapshot() {
        return new StateSnapshot(world.state.copy(), world.entities.snapshot(), items.snapshot());
    }

    @Override
    public void restore(Snapshot snapshot) {
        StateSnapshot saved = own(snapshot);
        world.restore(saved.state(), saved.entities());
        items.restore(saved.items());
    }

    /** Goes to a snapshot, but for the blocks in some cells, which stay as they are. No block is told. */
    public void restoreAllBut(BitSet cells, Snapshot snapshot) {
        WorldState before = world.state.copy();
        restore(snapshot);
        cells.stream().forEach(cell -> world.state.copyCell(cell, before));
    }

    /** Restores a snapshot, and then tells of each position whose block or items that has changed. */
    public void takeUp(Snapshot snapshot, Consumer<Pos> changed) {
        BitSet cells = cellsUnlike(snapshot);
        int limit = grid.cellLimit();
        restore(snapshot);
        cells.set(limit, Math.max(limit, grid.cellLimit()));
        cells.stream()
                .filter(cell -> cell < grid.cellLimit())
                .mapToObj(grid::pos)
                .forEach(changed);
    }

    /** The cells whose blocks or items differ from those in a snapshot. */
    public BitSet cellsUnlike(Snapshot snapshot) {
        BitSet cells = new BitSet();
        grid.allDifferences(own(snapshot).state().grid, cell -> {
            cells.set(cell);
            return true;
        });
        return cells;
    }

    /**
     * Whether all is as in a snapshot, but for the blocks in some cells. The time, the state of chance and the speeds of
     * entities are not compared, so this is a guide for a search and no proof that the same will follow.
     */
    public boolean resembles(Snapshot snapshot, BitSet except) {
        StateSnapshot saved = own(snapshot);
        return items.isAsFarAs(saved.items())
                && grid.allDifferences(saved.state().grid, except::get)
                && world.entities.areAsIn(saved.entities())
                && world.state.hasSamePending(saved.state())
                && world.state.hasSameTickers(saved.state(), except::get);
    }

    private StateSnapshot own(Snapshot snapshot) {
        if (snapshot instanceof StateSnapshot saved && saved.state().grid.parts() == grid.parts()) {
            return saved;
        }
        throw new IllegalArgumentException("the snapshot is of another simulation");
    }

    @Override
    public ReferenceSimulation copy() {
        return runningIn(new ReferenceWorld(this));
    }

    /** A copy of this simulation that runs in a world which has just been made from it. */
    public ReferenceSimulation runningIn(ReferenceWorld copy) {
        ReferenceSimulation simulation = new ReferenceSimulation(build, copy);
        simulation.items.restore(items.snapshot());
        return simulation;
    }

    @Override
    public void describeState(LongConsumer out) {
        StateDescription.write(world, items.hasFlows(), out);
    }

    @Override
    public Map<Integer, Long> turnOffHistories() {
        return world.state.turnOffs.histories(world.state.time);
    }

    @Override
    public void listenToTurnOffs(IntConsumer listener) {
        world.turnOffListener = listener;
    }

    @Override
    public long snapshotBytes() {
        return (long) Long.BYTES * grid.cellLimit();
    }

    @Override
    public Saved save() {
        return BuildConversion.save(world, build);
    }
}
