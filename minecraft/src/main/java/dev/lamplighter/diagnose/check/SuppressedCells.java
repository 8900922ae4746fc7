package dev.lamplighter.diagnose.check;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.piston.PushPlan;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The places where the wiring as saved may not be all there is, so that no warning is given: pistons may bring other
 * blocks there, a mod's block may give or take power, or an observer watches.
 */
public final class SuppressedCells {
    /** A component is fed from at most two steps away: a source, then a conductor. */
    private static final int REACH = 2;

    private final CircuitGraph graph;
    private final Grid grid;
    private final BitSet unsettled = new BitSet();

    public SuppressedCells(CircuitGraph graph) {
        this.graph = graph;
        grid = graph.grid();

        boolean pistons = grid.parts().has(Kind.PISTON) || grid.parts().has(Kind.MOVING_PISTON);
        if (pistons || grid.parts().has(Kind.UNKNOWN)) {
            grid.forEach(cell -> note(cell, grid.at(cell), pistons));
        }
    }

    private void note(int cell, Part part, boolean pistons) {
        switch (part.kind()) {
            case PISTON -> line(cell, part.facing()).forEach(moved -> mark(moved, REACH));
            case UNKNOWN, MOVING_PISTON -> mark(cell, REACH);
            default -> {
                if (pistons && PushPlan.isGlue(part)) {
                    // Two steps more: to a block that sticks to it, and to where that block moves.
                    mark(cell, REACH + 2);
                }
            }
        }
    }

    /** The blocks ahead of a piston, and the space that the last would move into. */
    private List<Integer> line(int piston, Direction facing) {
        List<Integer> line = new ArrayList<>();
        int cell = piston;
        do {
            cell = grid.step(cell, facing);
            line.add(cell);
        } while (line.size() <= PushPlan.LIMIT && !grid.at(cell).is(Kind.AIR));
        return line;
    }

    private void mark(int cell, int steps) {
        unsettled.set(cell);
        for (int side = 0; steps > 0 && side < Direction.ALL.size(); side++) {
            mark(grid.step(cell, Direction.ALL.get(side)), steps - 1);
        }
    }

    /** Whether a component may gain or lose a feed or a sink as the build runs. */
    public boolean covers(int cell) {
        return unsettled.get(cell);
    }

    public boolean isWatched(int cell) {
        return graph.observers(cell).length > 0;
    }
}
