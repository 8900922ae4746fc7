package dev.lamplighter.game.reference;

import dev.lamplighter.block.BlockEvent;
import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.ItemEvent;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Parts;
import dev.lamplighter.block.Ticker;
import dev.lamplighter.block.UnmodelledChecks;
import dev.lamplighter.block.World;
import dev.lamplighter.block.container.Contents;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.block.fluid.FluidSpread;
import dev.lamplighter.block.fluid.FluidTick;
import dev.lamplighter.block.rail.DetectorRail;
import dev.lamplighter.entity.Entities;
import dev.lamplighter.game.Setting;
import dev.lamplighter.grid.CellCursor;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.geometry.Vec;
import dev.lamplighter.world.nbt.Compound;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/**
 * The running game: sets blocks, delivers their updates to their families, and runs the phases of a tick.
 *
 * <p>The mixed engine extends it, to run only some blocks and to note what each wave of updates reads and does. So
 * nothing may go round the methods that can be overridden: they must see every read, write and delivery.
 */
public class ReferenceWorld implements World {
    private static final int EVENT_LIMIT = 1_000_000;

    final WorldState state;
    protected final Grid grid;
    final Setting setting;
    final Listeners listeners;
    final Entities entities;
    IntConsumer turnOffListener = cell -> {};
    private final CellCursor cursor;
    private final UpdateStack updates;
    private final UnmodelledChecks unmodelled;
    private final DustFeedCache dustFeeds;
    private final TickSchedule.Runner runner = this::runScheduled;
    private final TickSchedule.Runner fluidRunner =
            (cell, kind) -> FluidTick.ALL.get(kind).run(this, cell);
    private final Box box;
    private boolean beforeBlockEntities;

    ReferenceWorld(Build build, WorldState state, Setting setting) {
        this.state = state;
        this.grid = state.grid;
        this.setting = setting;
        box = build.box();
        listeners = new Listeners(state);
        dustFeeds = new DustFeedCache(grid);
        updates = new UpdateStack(this, grid);
        cursor = new CellCursor(grid);
        // The game numbers all entities of a server in one count, which the seed stands in for.
        entities = new Entities(this, build.box(), Math.floorMod(setting.seed(), 4));
        grid.readCartsBy(rail -> DetectorRail.reading(entities, rail));
        unmodelled = new UnmodelledChecks(this, build);
    }

    /** A copy of a simulation's world, for {@link ReferenceSimulation#runningIn}. */
    protected ReferenceWorld(ReferenceSimulation original) {
        this(original.build(), original.world.state.copy(), original.setting());
        entities.restore(original.world.entities.snapshot());
    }

    /** One game tick: block ticks, fluid ticks, block events, entities and block entities. */
    protected void tick() {
        state.time++;
        beforeBlockEntities = true;
        try {
            runBlockTicks();
            state.fluidSchedule.runDue(state.time, fluidRunner);
            runEvents();
        } finally {
            beforeBlockEntities = false;
        }
        entities.tick();
        if (!state.tickers.isEmpty()) {
            runTickers();
        }
        listeners.reportEntities(entities);
    }

    /** Goes back, or forward, to another state of the same build. */
    void restore(WorldState saved, Entities.Snapshot savedEntities) {
        restoreBlocks(saved.grid);
        state.copyAllButBlocks(saved);
        entities.restore(savedEntities);
        cursor.reset();
        unmodelled.blocksReplaced();
        listeners.forgetEntityChanges(entities);
    }

    protected void restoreBlocks(Grid saved) {
        grid.copyFrom(saved);
    }

    protected void runBlockTicks() {
        state.schedule.runDue(state.time, runner);
    }

    protected void runScheduled(int cell, int typeId) {
        Part part = grid.at(cell);
        if (part.typeId() == typeId) {
            part.family().tick(this, cell, part);
        }
    }

    private void runEvents() {
        for (int count = 0; !state.events.isEmpty(); count++) {
            BlockEvent event = state.events.iterator().next();
            state.events.remove(event);
            if (count == EVENT_LIMIT) {
                throw undecided("endless.updates", event.cell(), grid.at(event.cell()));
            }
            runEvent(event);
        }
    }

    protected void runEvent(BlockEvent event) {
        Part part = grid.at(event.cell());
        if (part.typeId() == event.typeId()) {
            part.family().event(this, event, part);
        }
    }

    private void runTickers() {
        for (int cell : state.tickers.cells()) {
            Ticker ticker = state.tickers.get(cell);
            if (ticker != null) {
                runTicker(cell, ticker);
            }
        }
    }

    protected final Tickers tickers() {
        return state.tickers;
    }

    protected void runTicker(int cell, Ticker ticker) {
        ticker.tick(this, cell);
    }

    /** Whether nothing more will change without an input. */
    protected boolean isSettled() {
        if (!state.schedule.isEmpty() || !state.events.isEmpty() || !entities.isSettled()) {
            return false;
        }
        return areTickersIdle() && areFluidsStill();
    }

    boolean areFluidsStill() {
        return state.fluidSchedule.allCells(cell -> FluidSpread.isStill(grid, cell));
    }

    boolean areTickersIdle() {
        for (int cell : state.tickers.cells()) {
            if (!Objects.requireNonNull(state.tickers.get(cell)).isIdle(this, cell)) {
                return false;
            }
        }
        return true;
    }

    /** The block in a cell, with all of its data. */
    Block block(int cell) {
        Block block = grid.block(cell);
        Ticker ticker = state.tickers.get(cell);
        if (ticker == null) {
            return block;
        }
        CompoundBinaryTag.Builder data = CompoundBinaryTag.builder().put(Compound.tagOf(block.data()));
        ticker.save(data, state.time);
        return new Block(block.state(), new Compound(data.build()));
    }

    /** Starts whatever the block entity in a cell has running. */
    void load(int cell) {
        grid.at(cell).family().loaded(this, cell, grid.at(cell));
    }

    /** The old block and the new one react first. If they change the cell again, this change is not announced. */
    @Override
    public void set(int cell, Part part, int how) {
        Part old = grid.at(cell);
        if (old == part) {
            return;
        }
        write(cell, part);
        react(cell, old, part, (how & BY_PISTON) != 0);
        if (grid.at(cell) == part) {
            announce(cell, old, part, how);
        }
    }

    /** Tells the old block and the new one of a change that has been written. */
    void react(int cell, Part old, Part part, boolean byPiston) {
        if (old.isSameBlock(part)) {
            part.family().changed(this, cell, old, part);
        } else {
            replaced(cell, old, part, byPiston);
        }
    }

    private void replaced(int cell, Part old, Part part, boolean byPiston) {
        removeTicker(cell);
        old.family().removed(this, cell, old, byPiston);
        if (old.type().slots() > 0) {
            updateComparators(cell, old);
        }
        if (grid.at(cell).isSameBlock(part)) {
            part.family().placed(this, cell, part, byPiston);
        }
    }

    @Override
    public void write(int cell, Part part) {
        if (entities.hasMoving() && mayMoveEntities(grid.at(cell), part)) {
            entities.disturbed();
        }
        if (listeners.blocks.isEmpty()) {
            grid.set(cell, part);
        } else {
            listeners.watch(cell, () -> grid.set(cell, part));
        }
    }

    private static boolean mayMoveEntities(Part old, Part part) {
        return !old.isSameBlock(part)
                || old.isWet()
                || part.isWet()
                || part.kind().isRail()
                || !old.shape().equals(part.shape());
    }

    protected void deliverUpdate(int cell, Part cause) {
        Part part = grid.at(cell);
        if (!part.isPlain()) {
            part.family().updated(this, cell, part, cause);
        }
    }

    /** Delivers a shape update, which has travelled in the given direction. */
    protected void deliverShape(int cell, Direction travelled, Part neighbour) {
        Part part = grid.at(cell);
        if (part.isPlain()) {
            return;
        }
        Part next = shapeUpdated(cell, part, travelled.opposite(), neighbour);
        if (next.is(Kind.AIR)) {
            destroy(cell);
        } else {
            set(cell, next, SHAPES);
        }
    }

    @Override
    public void update(int cell, Part cause) {
        updates.pushUpdate(cell, cause);
    }

    @Override
    public void updateAround(int cell, Part cause, int sides) {
        updates.pushUpdates(cell, cause, sides);
    }

    @Override
    public void reshapeAround(int cell, Part now, int sides) {
        updates.pushShapes(cell, now, sides);
    }

    @Override
    public BlockView view() {
        return grid;
    }

    @Override
    public Pos origin() {
        return setting.origin();
    }

    @Override
    public long time() {
        return state.time;
    }

    @Override
    public Parts parts() {
        return grid.parts();
    }

    @Override
    public List<Integer> find(Predicate<Part> wanted) {
        List<Integer> found = new ArrayList<>();
        grid.forEach(cell -> {
            if (wanted.test(grid.at(cell))) {
                found.add(cell);
            }
        });
        return found;
    }

    @Override
    public void setContents(int cell, Contents contents) {
        grid.setContents(cell, contents);
    }

    @Override
    public void observing(int cell, Runnable edit) {
        listeners.watch(cell, edit);
    }

    @Override
    public void schedule(int cell, Part part, int delay, int priority) {
        state.schedule.add(cell, part, state.time + delay, priority);
    }

    @Override
    public void scheduleFluid(int cell, FluidTick tick, int delay) {
        state.fluidSchedule.add(cell, tick.ordinal(), state.time + delay, 0);
    }

    @Override
    public Box box() {
        return box;
    }

    @Override
    public boolean isTickPending(int cell, Part part) {
        return state.schedule.isWaiting(cell, part);
    }

    @Override
    public boolean isTickDue(int cell, Part part) {
        return state.schedule.isDue(cell, part);
    }

    @Override
    public void queue(BlockEvent event) {
        state.events.add(event);
    }

    @Override
    public boolean isBeforeBlockEntities() {
        return beforeBlockEntities;
    }

    @Override
    public @Nullable Ticker ticker(int cell) {
        return state.tickers.get(cell);
    }

    @Override
    public void setTicker(int cell, Ticker ticker) {
        state.tickers.put(cell, ticker);
    }

    @Override
    public void removeTicker(int cell) {
        state.tickers.remove(cell);
    }

    @Override
    public long nextSerial() {
        return state.serials++;
    }

    @Override
    public int random(int choices) {
        return choices == 1 ? 0 : nextDraw().nextInt(choices);
    }

    @Override
    public double randomUnit() {
        return nextDraw().nextDouble();
    }

    private SplittableRandom nextDraw() {
        return new SplittableRandom(setting.seed() * 1_000_003 + state.draws++);
    }

    @Override
    public Entities entities() {
        return entities;
    }

    @Override
    public int cell(int x, int y, int z) {
        return cursor.cell(x, y, z);
    }

    @Override
    public int cellOrNew(Pos pos) {
        return grid.cellOrNew(pos);
    }

    @Override
    public void record(ItemEvent.Cause cause, ItemStack stack, Vec at) {
        if (!stack.isEmpty()) {
            listeners.items.send(new ItemEvent(state.time, cause, stack, at));
        }
    }

    @Override
    public void recordTurnOff(int cell) {
        state.turnOffs.add(cell, state.time);
        turnOffListener.accept(cell);
    }

    @Override
    public int recentTurnOffs(int cell) {
        return state.turnOffs.count(cell, state.time);
    }

    @Override
    public int dustStrength(int cell, Part dust) {
        return dustFeeds.strength(cell, dust);
    }

    @Override
    public UnmodelledChecks unmodelled() {
        return unmodelled;
    }
}
