package dev.lamplighter.engine.mixed;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.netlist.NodeKind;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** What may happen in each cell of a mixed run, as flags. A cell with none holds a block that is to stay as it is. */
final class CellRoles {
    /** The compiled engine decides its block's level, so the islands' world does not update it. */
    static final int COMPILED = 1;

    /** A compiled gate that is passed the islands' updates. */
    static final int RECEIVER = 1 << 1;

    /** A compiled block that any update could move, but that was thought to be out of the islands' reach. */
    static final int SENSITIVE = 1 << 2;

    /** The islands' world may change its block's state. */
    static final int VARIES = 1 << 3;

    /** See {@link MovableCells#loose}. */
    static final int LOOSE = 1 << 4;

    /** See {@link MovableCells#free}. */
    static final int FREE = 1 << 5;

    /** The compiled engine takes what its block holds for a constant. */
    static final int FIXED_CONTENTS = 1 << 6;

    /** A compiled repeater whose {@code locked} is run in the islands. */
    static final int ISLAND_LOCK = 1 << 7;

    // The compiled blocks whose state matters to entities or fluids, but is out of date in the islands' world.
    final List<Pos> doors = new ArrayList<>();
    final List<Pos> hoppersAndPlates = new ArrayList<>();

    /** Every cell that has the role {@link #VARIES}, and a few more. */
    final int[] varying;

    private final byte[] roles;

    CellRoles(IndexedNetlist whole, Islands islands) {
        Grid grid = whole.grid;
        roles = new byte[grid.cellLimit()];
        grid.forEach(cell -> {
            if (!grid.at(cell).isPlain() && !islands.owned.get(cell)) {
                addOutside(whole, islands, cell);
            }
        });
        islands.owned.stream().forEach(cell -> add(cell, VARIES));
        islands.looseCells.loose.stream().forEach(cell -> add(cell, LOOSE));
        islands.looseCells.free.stream().forEach(cell -> add(cell, FREE));
        varying = Stream.of(islands.owned, islands.diverted, islands.fedSides)
                .flatMapToInt(BitSet::stream)
                .distinct()
                .toArray();
    }

    private void addOutside(IndexedNetlist whole, Islands islands, int cell) {
        Grid grid = whole.grid;
        Part part = grid.at(cell);
        boolean lockable = part.is(Kind.HOPPER) && (whole.hasVaryingInput(cell) || grid.isStale(cell));
        if (lockable || (whole.varies(cell) && part.is(Kind.PLATE))) {
            hoppersAndPlates.add(grid.pos(cell));
        } else if (whole.node(cell).is(NodeKind.FOLLOWER) && part.state().has("open")) {
            doors.add(grid.pos(cell));
        }
        if (lockable || whole.varies(cell)) {
            add(cell, COMPILED);
        }
        if (lockable || (part.isReadable() && (whole.varies(cell) || isRead(whole, cell)))) {
            add(cell, FIXED_CONTENTS);
        }
        if (islands.diverted.get(cell)) {
            add(cell, VARIES);
        }
        if (islands.fedSides.get(cell) && whole.hasLock(cell)) {
            add(cell, VARIES | ISLAND_LOCK);
        }
        if (islands.fedBacks.get(cell) || islands.fedSides.get(cell) || islands.sensitiveGates.get(cell)) {
            add(cell, RECEIVER);
        } else if (whole.varies(cell) && isSensitive(whole, cell)) {
            add(cell, SENSITIVE);
        }
    }

    /** A comparator on one half of a chest reads the other too. */
    private static boolean isRead(IndexedNetlist whole, int cell) {
        return whole.graph.readers(cell).length > 0
                || (whole.grid.at(cell).is(Kind.CHEST)
                        && Direction.HORIZONTAL.stream()
                                .anyMatch(side -> whole.grid.at(cell, side).is(Kind.CHEST)
                                        && whole.graph.readers(whole.grid.step(cell, side)).length > 0));
    }

    private static boolean isSensitive(IndexedNetlist whole, int cell) {
        return whole.hasStaleLock(cell) || whole.netlist.reactsToAnyUpdate(whole.number(cell));
    }

    private void add(int cell, int role) {
        roles[cell] |= (byte) role;
    }

    /** Whether a cell has any of some roles. */
    boolean has(int cell, int role) {
        return cell < roles.length && (roles[cell] & role) != 0;
    }
}
