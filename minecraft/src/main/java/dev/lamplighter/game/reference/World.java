package dev.lamplighter.game.reference;

import dev.lamplighter.game.Setting;
import dev.lamplighter.rules.DustShape;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Shapes;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import java.util.List;
import java.util.SplittableRandom;

/** The running game: sets blocks, tells their neighbours, and runs the phases of a tick. */
final class World {
    // How a block is set, as bits. Which updates a change sends is much of what makes one component unlike another.
    static final int QUIETLY = 0;
    static final int SHAPES = 1;
    static final int NEIGHBOURS = 2;
    static final int ALL_UPDATES = SHAPES | NEIGHBOURS;
    static final int BY_PISTON = 4;

    private static final int STROKE_LIMIT = 1_000_000;

    final State state;
    final Grid grid;
    final Setting setting;
    final Updates updates;
    final Scope scope;
    final Listeners listeners;
    final Part air;

    private final Behaviour[] behaviours = new Behaviour[Kind.values().length];
    private final Schedule.Runner runner = this::runScheduled;
    private boolean beforeBlockEntities;

    World(Build build, State state, Setting setting) {
        this.state = state;
        this.grid = state.grid;
        this.setting = setting;
        air = grid.parts().of(BlockState.AIR);
        listeners = new Listeners(state);
        updates = new Updates(this, grid);
        scope = new Scope(this, build);
        for (Kind kind : Kind.values()) {
            behaviours[kind.ordinal()] = Behaviour.of(kind, this);
        }
    }

    Behaviour behaviour(Part part) {
        return behaviours[part.kind().ordinal()];
    }

    MovingBehaviour movingBlocks() {
        return (MovingBehaviour) behaviours[Kind.MOVING_PISTON.ordinal()];
    }

    HopperBehaviour hoppers() {
        return (HopperBehaviour) behaviours[Kind.HOPPER.ordinal()];
    }

    /** One game tick: scheduled ticks, then block events, then block entities. */
    void tick() {
        state.time++;
        beforeBlockEntities = true;
        try {
            state.schedule.runDue(state.time, runner);
            runStrokes();
        } finally {
            beforeBlockEntities = false;
        }
        if (!state.tickers.isEmpty()) {
            runTickers();
        }
    }

    /** Whether this is the part of a tick in which scheduled ticks and block events run. */
    boolean isBeforeBlockEntities() {
        return beforeBlockEntities;
    }

    private void runScheduled(int cell, int typeId) {
        Part part = grid.at(cell);
        if (part.typeId() == typeId) {
            behaviour(part).tick(cell, part);
        }
    }

    private void runStrokes() {
        for (int count = 0; !state.strokes.isEmpty(); count++) {
            Stroke stroke = state.strokes.iterator().next();
            state.strokes.remove(stroke);
            Part part = grid.at(stroke.cell());
            if (count == STROKE_LIMIT) {
                throw undecided("endless.updates", stroke.cell(), part);
            }
            if (part.typeId() == stroke.typeId()) {
                ((PistonBehaviour) behaviour(part)).perform(stroke, part);
            }
        }
    }

    private void runTickers() {
        for (Integer cell : List.copyOf(state.tickers.keySet())) {
            Ticker ticker = state.tickers.get(cell);
            if (ticker instanceof Ticker.Motion motion) {
                movingBlocks().advance(cell, motion);
            } else if (ticker instanceof Ticker.Hopper hopper) {
                hoppers().work(cell, hopper);
            }
        }
    }

    void schedule(int cell, Part part, int delay) {
        schedule(cell, part, delay, Schedule.NORMAL);
    }

    void schedule(int cell, Part part, int delay, int priority) {
        state.schedule.add(cell, part, state.time + delay, priority);
    }

    /** Sets a block. The old one and the new one react first, and may change it again, which cuts the rest short. */
    void set(int cell, Part part, int how) {
        Part old = grid.at(cell);
        if (old == part) {
            return;
        }
        write(cell, part);
        boolean byPiston = (how & BY_PISTON) != 0;
        behaviour(old).removed(cell, old, part, byPiston);
        if (old.type().slots() > 0 && !old.isSameBlock(part)) {
            updates.comparatorsOf(cell, old);
        }
        if (grid.at(cell).isSameBlock(part)) {
            behaviour(part).placed(cell, part, old, byPiston);
        }
        if (grid.at(cell) == part) {
            announce(cell, old, part, how);
        }
    }

    private void announce(int cell, Part old, Part part, int how) {
        if ((how & NEIGHBOURS) != 0) {
            updates.around(cell, old);
            if (part.isReadable()) {
                updates.comparatorsOf(cell, part);
            }
        }
        if ((how & SHAPES) != 0) {
            reshapeDustOnSteps(cell, old);
            updates.shapesAround(cell, part);
            reshapeDustOnSteps(cell, part);
        }
    }

    /** Dust also sends shape updates to the dust that it joins a step up or down. */
    void reshapeDustOnSteps(int cell, Part part) {
        for (int i = 0; i < 4 && part.dustShape() != DustShape.DOT; i++) {
            Direction side = Direction.HORIZONTAL.get(i);
            if (DustShape.hasArm(part.dustShape(), side) && !grid.at(cell, side).is(Kind.DUST)) {
                reshapeDustBeside(grid.step(cell, Direction.DOWN), side);
                reshapeDustBeside(grid.step(cell, Direction.UP), side);
            }
        }
    }

    private void reshapeDustBeside(int cell, Direction side) {
        if (grid.at(cell, side).is(Kind.DUST)) {
            updates.shapeBeside(cell, side);
        }
    }

    /** Changes a cell without any block noticing. */
    void write(int cell, Part part) {
        if (listeners.isEmpty()) {
            grid.set(cell, part);
        } else {
            listeners.watch(cell, () -> grid.set(cell, part));
        }
    }

    /** Breaks a block, as losing its support does. */
    void destroy(int cell) {
        scope.breaking(cell);
        set(cell, air, ALL_UPDATES);
    }

    /** Delivers a neighbour update. */
    void update(int cell, Part cause) {
        Part part = grid.at(cell);
        if (!part.isPlain()) {
            behaviour(part).updated(cell, part, cause);
        }
    }

    /** Delivers a shape update, which has travelled in the given direction. */
    void reshape(int cell, Direction travelled, Part neighbour) {
        Part part = grid.at(cell);
        if (part.isPlain()) {
            return;
        }
        Part next = reshaped(cell, part, travelled.opposite(), neighbour);
        if (next == air) {
            destroy(cell);
        } else {
            set(cell, next, SHAPES);
        }
    }

    /** What a part becomes on being put in a cell: it hears from all six sides, so an observer starts a pulse. */
    Part fitted(int cell, Part part) {
        Part result = part;
        for (Direction side : Shapes.ORDER) {
            result = reshaped(cell, result, side, grid.at(cell, side));
        }
        return result;
    }

    private Part reshaped(int cell, Part part, Direction side, Part neighbour) {
        if (part.isWet()) {
            scope.fluidTouched(cell, part, side, neighbour);
        }
        return behaviour(part).reshaped(cell, part, side, neighbour);
    }

    /** A number from 0 to {@code choices - 1} that depends on the seed and on how many were drawn before. */
    int draw(int choices) {
        return choices == 1 ? 0 : new SplittableRandom(setting.seed() * 1_000_003 + state.draws++).nextInt(choices);
    }

    UndecidedException undecided(String key, int cell, Part part) {
        return new UndecidedException(
                Words.WORDS.message(key, state.time, part.state().name(), grid.pos(cell)));
    }
}
