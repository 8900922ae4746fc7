package dev.lamplighter.diagnose;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.report.Place;
import dev.lamplighter.rules.BlockView;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.Part;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** A build at one moment, and the coordinates in which to speak of it. Nothing changes it, so threads may share one. */
public final class Scene {
    private final Grid grid;
    private final Pos corner;
    private final Map<Integer, Integer> delays = new HashMap<>();

    private Scene(Grid grid, List<PendingTick> ticks, Pos corner) {
        this.grid = grid;
        this.corner = corner;
        for (PendingTick tick : ticks) {
            int cell = grid.cell(tick.pos());
            // A tick for a block that has since been replaced is void.
            if (cell != BlockView.FAR && grid.at(cell).state().name().equals(tick.block())) {
                delays.putIfAbsent(cell, tick.delay());
            }
        }
    }

    /** A build as saved. Messages call its {@code 0 0 0} by the position {@code corner}. */
    public static Scene of(Build build, Pos corner) {
        return new Scene(Grid.of(build), build.pendingTicks(), corner);
    }

    /** A simulation as it now stands. Only the reference engine shows the inputs that a test drives. */
    public static Scene of(Simulation simulation, Pos corner) {
        return simulation instanceof ReferenceSimulation reference
                ? new Scene(reference.copyOfGrid(), reference.pendingTicks(), corner)
                : of(simulation.save().build(), corner);
    }

    /** The blocks, to be read only. */
    public Grid grid() {
        return grid;
    }

    /** What messages call the build's {@code 0 0 0}. */
    public Pos corner() {
        return corner;
    }

    Part at(int cell) {
        return grid.at(cell);
    }

    /** The game ticks until the block in a cell has its turn, if it is waiting for one. */
    OptionalInt tickIn(int cell) {
        Integer delay = delays.get(cell);
        return delay == null ? OptionalInt.empty() : OptionalInt.of(delay);
    }

    Set<Integer> waiting() {
        return delays.keySet();
    }

    Place place(Pos pos) {
        Pos shown = pos.plus(corner);
        return Place.of(shown.x(), shown.y(), shown.z());
    }

    Place place(int cell) {
        return place(grid.pos(cell));
    }

    /** Such as "lamp at 3 1 0". */
    Message name(int cell) {
        return Words.say("named", Words.noun(at(cell)), place(cell));
    }
}
