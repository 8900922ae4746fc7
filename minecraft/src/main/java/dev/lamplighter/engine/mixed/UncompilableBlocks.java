package dev.lamplighter.engine.mixed;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.NodeKind;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;

/** Finds the blocks that must run block by block, and so are the first in the {@link Islands}. */
final class UncompilableBlocks {
    private UncompilableBlocks() {}

    /**
     * Adds the blocks that the compiled engine cannot follow, but for those that nothing can set off.
     *
     * @param writtenBack whether every block must be known from its node, which a door that stands ajar is not
     */
    static void add(Islands islands, IndexedNetlist whole, ReferenceSimulation start, boolean writtenBack) {
        Grid grid = whole.grid;
        boolean itemsMove = start.hasBusyBlockEntity();
        for (int number = Netlist.CONSTANTS; number < whole.netlist.size(); number++) {
            NetlistNode node = whole.netlist.node(number);
            int cell = whole.cell(number);
            Part part = node.part();
            if (node.is(NodeKind.OPAQUE)) {
                islands.ownWithSenders(cell);
            } else if (node.is(NodeKind.GUARD)) {
                addGuard(islands, whole, cell, itemsMove);
            } else if (writtenBack && part.state().has("open") && part.state().isTrue("open") != part.isOn()) {
                islands.own(cell);
            }
        }
        grid.forEach(cell -> {
            if (grid.at(cell).is(Kind.MOVING_PISTON)) {
                islands.looseCells.free(cell);
            } else if (grid.at(cell).is(Kind.DETECTOR_RAIL) && whole.graph.readers(cell).length > 0) {
                // Its reading follows a minecart's items, with no change to the block.
                islands.own(cell);
            } else if (grid.at(cell).isWet()) {
                // Whether a fluid would move depends on blocks some steps away, which need not update it.
                islands.ownWithSenders(cell);
            }
        });
    }

    private static void addGuard(Islands islands, IndexedNetlist whole, int cell, boolean itemsMove) {
        Part part = whole.grid.at(cell);
        boolean swings = part.gate() != null && whole.hasVaryingInput(cell);
        if (swings || part.family().isFragile(whole.grid, cell, part)) {
            islands.looseCells.loosen(cell);
        } else if (whole.node(cell).traits().stale()
                || whole.hasVaryingInput(cell)
                || (itemsMove && part.is(Kind.HOPPER))) {
            islands.own(cell);
        }
    }
}
