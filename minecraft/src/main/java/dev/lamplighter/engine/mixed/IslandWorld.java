package dev.lamplighter.engine.mixed;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.ItemEvent;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.block.Ticker;
import dev.lamplighter.block.container.Contents;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.block.fluid.FluidTick;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.engine.compiled.CompiledSimulation;
import dev.lamplighter.engine.compiled.ExternalNodes;
import dev.lamplighter.engine.mixed.IslandNeeds.Need;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.game.reference.ReferenceWorld;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.geometry.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reference engine's world, kept to the islands. It holds every block, but the compiled ones stay as they were at
 * the start, and it passes their updates on or drops them. It checks each thing that it does against the
 * {@link CellRoles}, and from the first that they do not allow, the run is no longer exact.
 */
class IslandWorld extends ReferenceWorld {
    /** How far an entity or a fluid can feel a block, with room for what either moves in a game tick. */
    private static final int REACH = 6;

    /** Game ticks between looks at whether the hoppers are idle. */
    private static final int SLEEP_INTERVAL = 8;

    final CompiledSimulation compiled;
    final IslandTicks ticks;
    final IslandNeeds unmet = new IslandNeeds();
    final CellRoles roles;
    final Border border;
    final IdleHoppers hoppers = new IdleHoppers(this::tickers);

    private final Grid atStart;
    private final ExternalNodes external;

    /** How many blocks it has written other than by replaying a wave, which is a measure of its time. */
    long work;

    /** The diverted gate whose wave is running, if any. */
    private int sender = BlockView.FAR;

    IslandWorld(MixedCircuit circuit) {
        super(circuit.start());
        grid.copyFrom(circuit.grid);
        atStart = circuit.grid;
        roles = circuit.roles;
        border = circuit.border;
        ticks = border.ticks.copy();
        compiled = circuit.compiled.resume(circuit.start());
        external = compiled.connect(this::called);
        checkEntities();
        hoppers.sleepIfIdle(this);
    }

    // From the compiled engine.

    @Override
    protected final void runBlockTicks() {
        catchUp();
    }

    /** Runs the compiled engine up to this world's time. */
    final void catchUp() {
        compiled.step(time() - compiled.tick());
    }

    private void called(int node) {
        if (node < border.diverted.length) {
            sender = border.diverted[node];
            changeGate(node, external.level(node));
            sender = BlockView.FAR;
        } else {
            long block = ticks.remove(node);
            runScheduled(IslandTicks.cell(block), IslandTicks.typeId(block));
        }
    }

    /** Runs the wave of one of the {@linkplain Border#diverted diverted} gates. */
    void changeGate(int index, int level) {
        int cell = border.diverted[index];
        Part gate = view().at(cell);
        gate.family().changeLevel(this, cell, gate.family().withLevel(gate, level, false));
    }

    // To the compiled engine.

    @Override
    protected void deliverUpdate(int cell, Part cause) {
        if (!roles.has(cell, CellRoles.COMPILED)) {
            super.deliverUpdate(cell, cause);
        } else if (roles.has(cell, CellRoles.RECEIVER)) {
            Border.Receiver gate = border.receiver(cell);
            updateGate(gate, strength(cell, gate.back(), InputPin.BACK), strength(cell, gate.side(), InputPin.SIDE));
        } else if (roles.has(cell, CellRoles.SENSITIVE) && !grid.at(cell).is(Kind.OBSERVER)) {
            outgrow(cell, Need.OWNED);
        }
    }

    private int strength(int cell, int node, InputPin pin) {
        return node == Border.NONE ? 0 : Border.strength(view(), cell, pin);
    }

    /** Updates a compiled gate, given the strengths at those of its pins that the islands feed. */
    void updateGate(Border.Receiver gate, int back, int side) {
        if (Math.max(back, side) > Power.FULL) {
            outgrow(gate.cell(), Need.OWNED);
            return;
        }
        boolean changed = setPin(gate.back(), back);
        changed |= setPin(gate.side(), side);
        if (changed && gate.cell() == sender && grid.at(sender).is(Kind.TORCH)) {
            // Burnout can leave a torch that feeds itself waiting for any update.
            outgrow(sender, Need.OWNED);
        } else if (changed || gate.sensitive()) {
            external.sendUpdates(gate.sender());
        }
    }

    private boolean setPin(int node, int strength) {
        if (node == Border.NONE || external.level(node) == strength) {
            return false;
        }
        external.setLevel(node, strength);
        return true;
    }

    @Override
    protected void deliverShape(int cell, Direction travelled, Part neighbour) {
        if (!roles.has(cell, CellRoles.COMPILED) || roles.has(cell, CellRoles.ISLAND_LOCK)) {
            super.deliverShape(cell, travelled, neighbour);
        } else if (roles.has(cell, CellRoles.SENSITIVE)
                && grid.at(cell).family().watches(grid.at(cell), travelled.opposite())) {
            outgrow(cell, Need.OWNED);
        }
    }

    @Override
    public void schedule(int cell, Part part, int delay, int priority) {
        if (!roles.has(cell, CellRoles.VARIES)) {
            outgrow(cell, Need.OWNED);
        } else if (!ticks.has(cell, part.typeId(), now(), false)) {
            int place = ticks.add(cell, part.typeId(), now() + delay);
            if (place == Border.NONE || delay < 1 || priority > 0) {
                outgrow(cell, Need.REFERENCE);
            } else {
                external.schedule(place, delay, priority);
            }
        }
    }

    @Override
    public boolean isTickPending(int cell, Part part) {
        return ticks.has(cell, part.typeId(), now(), false);
    }

    @Override
    public boolean isTickDue(int cell, Part part) {
        return ticks.has(cell, part.typeId(), now(), true);
    }

    /** The time, for this class's own use and not a block's. */
    private long now() {
        return super.time();
    }

    @Override
    protected final boolean isSettled() {
        return compiled.isSettled() && super.isSettled();
    }

    @Override
    protected final void restoreBlocks(Grid saved) {
        grid.copyFrom(saved, roles.varying);
    }

    // What was not foreseen.

    final void outgrow(int cell, Need need) {
        unmet.add(grid.pos(cell), need);
    }

    @Override
    public final void write(int cell, Part part) {
        work++;
        if (part.is(Kind.SCULK_SENSOR)) {
            outgrow(cell, Need.REFERENCE);
        } else if (!roles.has(cell, CellRoles.FREE)) {
            checkWrite(cell, part);
        }
        writeChecked(cell, part);
    }

    void writeChecked(int cell, Part part) {
        Part old = grid.at(cell);
        if (old.isReadable()
                || part.isReadable()
                || (!old.isSameBlock(part) && !super.entities().isEmpty())) {
            hoppers.wake();
        }
        super.write(cell, part);
    }

    private void checkWrite(int cell, Part part) {
        Part first = atStart.at(atStart.cellLimit() > cell ? cell : BlockView.FAR);
        boolean stays = part.isSameBlock(first)
                && part.isWiredLike(first)
                && part.facing() == first.facing()
                && part.isWet() == first.isWet();
        if (!stays && !MovableCells.isSimple(part)) {
            outgrow(cell, Need.FREE);
        } else if (!roles.has(cell, CellRoles.LOOSE) && (!stays || letsGo(cell, first, part))) {
            outgrow(cell, Need.LOOSE);
        } else if (!roles.has(cell, CellRoles.VARIES)) {
            outgrow(cell, Need.OWNED);
        }
    }

    /** Whether a block's faces change while something hangs on it. */
    private boolean letsGo(int cell, Part first, Part part) {
        return !part.faces().equals(first.faces())
                && Direction.ALL.stream().anyMatch(side -> grid.at(cell, side).support() == side.opposite());
    }

    @Override
    public void setContents(int cell, Contents contents) {
        if (roles.has(cell, CellRoles.FIXED_CONTENTS)) {
            outgrow(cell, Need.OWNED);
        }
        for (Direction side : Direction.ALL) {
            int beside = grid.step(cell, side);
            if (grid.at(beside).is(Kind.HOPPER) && roles.has(beside, CellRoles.COMPILED)) {
                outgrow(beside, Need.OWNED);
            }
        }
        hoppers.wake();
        super.setContents(cell, contents);
    }

    @Override
    public void scheduleFluid(int cell, FluidTick tick, int delay) {
        checkNear(grid.pos(cell), roles.doors);
        super.scheduleFluid(cell, tick, delay);
    }

    @Override
    public void record(ItemEvent.Cause cause, ItemStack stack, Vec at) {
        checkEntityAt(at);
        hoppers.wake();
        super.record(cause, stack, at);
    }

    @Override
    protected final void tick() {
        super.tick();
        if (!entities().isSettled()) {
            hoppers.wake();
            checkEntities();
        } else if (now() % SLEEP_INTERVAL == 0) {
            hoppers.sleepIfIdle(this);
        }
    }

    @Override
    public @Nullable Ticker ticker(int cell) {
        if (grid.at(cell).is(Kind.HOPPER)) {
            hoppers.wake();
        }
        return super.ticker(cell);
    }

    private void checkEntities() {
        if (roles.doors.size() + roles.hoppersAndPlates.size() > 0) {
            entities().all().forEach(body -> checkEntityAt(body.position()));
        }
    }

    /** Any door that swings, however far off, keeps the entities from counting as settled. */
    private void checkEntityAt(Vec at) {
        roles.doors.forEach(door -> unmet.add(door, Need.OWNED));
        checkNear(at.block(), roles.hoppersAndPlates);
    }

    private void checkNear(Pos pos, List<Pos> outOfDate) {
        for (Pos other : outOfDate) {
            Pos apart = other.minus(pos);
            if (Math.abs(apart.x()) <= REACH && Math.abs(apart.y()) <= REACH && Math.abs(apart.z()) <= REACH) {
                unmet.add(other, Need.OWNED);
            }
        }
    }

    /** Writes the compiled blocks into another world, and every tick that is waiting. */
    final void writeCompiledTo(ReferenceSimulation target) {
        external.writeTo(target, (place, tick) -> {
            long block = ticks.blockAt(place);
            String name = parts().get(IslandTicks.typeId(block)).state().name();
            return new PendingTick(
                    grid.pos(IslandTicks.cell(block)), name, tick.delay(), tick.priority(), tick.order());
        });
    }

    // From outside.

    void use(int cell) {
        Part part = view().at(cell);
        part.family().use(this, cell, part);
    }

    void drive(int cell, int strength) {
        Part part = view().at(cell);
        part.family().drive(this, cell, part, strength);
    }
}
