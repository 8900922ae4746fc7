package dev.lamplighter.repair.locate;

import dev.lamplighter.block.Kind;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.DeadEnd;
import dev.lamplighter.diagnose.check.SuppressedCells;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.grid.Nearby;
import dev.lamplighter.repair.candidate.Placement;
import dev.lamplighter.world.Pos;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The {@link DeadEnd}s of a build under repair, leaving out the outputs that tests read. */
final class DeadEnds {
    private final CircuitGraph graph;
    private final Set<Pos> terminals;

    DeadEnds(Grid grid, Set<Pos> terminals) {
        this.graph = new CircuitGraph(grid.copy());
        this.terminals = terminals;
    }

    synchronized List<Pos> all() {
        return graph.select(this::isAt).stream().mapToObj(graph.grid()::pos).toList();
    }

    /**
     * Those that are worth a builder's look. A hopper needs no power, an observer may be all that reads a part, and one
     * near a piston may be connected by it.
     *
     * @param inactive the parts that never change in the tests, and so are not connected by any piston
     */
    synchronized List<Pos> unexplained(Set<Pos> inactive) {
        Grid grid = graph.grid();
        SuppressedCells suppressed = new SuppressedCells(graph);
        return graph.select(this::isAt).stream()
                .filter(cell -> !grid.at(cell).is(Kind.HOPPER) && !suppressed.isWatched(cell))
                .filter(cell -> !suppressed.covers(cell) || inactive.contains(grid.pos(cell)))
                .mapToObj(grid::pos)
                .toList();
    }

    /** How many fewer there are near some blocks once those are set. */
    synchronized int removedBy(List<Placement> placements) {
        Grid grid = graph.grid();
        int[] near = placements.stream()
                .flatMapToInt(placement -> IntStream.of(Nearby.cells(grid, grid.cellOrNew(placement.pos()))))
                .distinct()
                .toArray();
        int unedited = graph.undoLog().size();
        int before = countAmong(near);
        placements.forEach(placement -> graph.set(grid.cell(placement.pos()), placement.block()));
        int after = countAmong(near);
        graph.undoLog().undoTo(unedited);
        return before - after;
    }

    private int countAmong(int[] cells) {
        return (int) IntStream.of(cells).filter(this::isAt).count();
    }

    private boolean isAt(int cell) {
        return DeadEnd.NO_INPUT.isAt(graph, cell)
                || (DeadEnd.NO_READER.isAt(graph, cell)
                        && !terminals.contains(graph.grid().pos(cell)));
    }

    CircuitGraph graph() {
        return graph;
    }
}
