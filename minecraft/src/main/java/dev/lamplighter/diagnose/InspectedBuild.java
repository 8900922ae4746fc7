package dev.lamplighter.diagnose;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.report.Place;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.Terms;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A build at one moment, with the coordinates that messages use for it. Threads may share one. */
public final class InspectedBuild {
    private final Grid grid;
    private final Build build;
    private final Box box;
    private final Pos corner;
    private final Map<Integer, Integer> delays = new HashMap<>();

    private final Set<Integer> burntOut;
    private final Set<Pos> outputs;
    private @Nullable CircuitGraph graph;

    private InspectedBuild(Grid grid, Build build, Set<Integer> burntOut, Set<Pos> outputs, Pos corner) {
        this.grid = grid;
        this.build = build;
        this.box = build.box();
        this.burntOut = burntOut;
        this.outputs = outputs;
        this.corner = corner;
        for (PendingTick tick : build.pendingTicks()) {
            int cell = grid.cell(tick.pos());
            // A tick for a block that has since been replaced is void.
            if (cell != BlockView.FAR && grid.at(cell).state().name().equals(tick.block())) {
                delays.putIfAbsent(cell, tick.delay());
            }
        }
    }

    /** A build as saved. Messages call its {@code 0 0 0} by the position {@code corner}. */
    public static InspectedBuild of(Build build, Pos corner) {
        return new InspectedBuild(Grid.of(build), build, Set.of(), Set.of(), corner);
    }

    /** A simulation as it now stands. Only the reference engine shows driven inputs and burnt-out torches. */
    public static InspectedBuild of(Simulation simulation, Pos corner) {
        Build build = simulation.save().build();
        return simulation instanceof ReferenceSimulation reference
                ? new InspectedBuild(reference.copyOfGrid(), build, reference.burntOut(), Set.of(), corner)
                : of(build, corner);
    }

    /** The same, knowing the positions that a spec reads as outputs. */
    public InspectedBuild withOutputs(Set<Pos> positions) {
        return new InspectedBuild(grid, build, burntOut, Set.copyOf(positions), corner);
    }

    public boolean isOutput(int cell) {
        return outputs.contains(grid.pos(cell));
    }

    /** That moment as the game would save it. */
    public Build saved() {
        return build;
    }

    /** The blocks, to be read only. */
    public Grid grid() {
        return grid;
    }

    /** What feeds what, to be read only. It is built at the first call, since pictures and most explanations need none. */
    public synchronized CircuitGraph graph() {
        if (graph == null) {
            graph = new CircuitGraph(grid);
        }
        return graph;
    }

    /** What messages call the build's {@code 0 0 0}. */
    public Pos corner() {
        return corner;
    }

    /** The box round the blocks, in the build's own coordinates. */
    public Box box() {
        return box;
    }

    public Part at(int cell) {
        return grid.at(cell);
    }

    /** The game ticks until the block in a cell has its turn, if it is waiting for one. */
    public OptionalInt tickIn(int cell) {
        Integer delay = delays.isEmpty() ? null : delays.get(cell);
        return delay == null ? OptionalInt.empty() : OptionalInt.of(delay);
    }

    public boolean isBurntOut(int cell) {
        return burntOut.contains(cell);
    }

    public boolean isOutside(int cell) {
        return cell == BlockView.FAR || !box.contains(grid.pos(cell));
    }

    /** Whether a cell is at one of the four upright sides of the box, where wires enter and leave. */
    public boolean isAtBorder(int cell) {
        Pos within = grid.pos(cell).minus(box.min());
        return within.x() <= 0
                || within.z() <= 0
                || within.x() >= box.size().x() - 1
                || within.z() >= box.size().z() - 1;
    }

    /** A position of the build's own, as messages give it. */
    public Place place(Pos pos) {
        Pos shown = pos.plus(corner);
        return Place.of(shown.x(), shown.y(), shown.z());
    }

    public Place place(int cell) {
        return place(grid.pos(cell));
    }

    /** Such as "lamp at 3 1 0". */
    public Message name(int cell) {
        return Messages.message("named", Terms.of(Messages.noun(at(cell))), place(cell));
    }

    /** The first few positions, and a count of the rest. */
    public Message places(List<Integer> cells) {
        return Messages.some(new AbstractList<Place>() {
            @Override
            public Place get(int index) {
                return place(cells.get(index));
            }

            @Override
            public int size() {
                return cells.size();
            }
        });
    }

    /** Such as "7 dust and 2 lamps". */
    public Message census(List<Integer> cells) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        cells.forEach(cell -> counts.merge(Messages.noun(at(cell)), 1, Integer::sum));
        return Messages.some(counts.entrySet().stream()
                .map(kind -> Terms.counted(kind.getValue(), kind.getKey()))
                .toList());
    }
}
