package dev.lamplighter.engine.mixed;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.piston.Piston;
import dev.lamplighter.block.piston.PushPlan;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.grid.Nearby;
import dev.lamplighter.world.Direction;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The cells of the {@link Islands} in which a block may come or go. Adding one adds to the islands every block whose
 * wiring that could change.
 */
final class MovableCells {
    /** Owned cells whose blocks may go, and to which may come any block that only holds, conducts or gives power. */
    final BitSet loose = new BitSet();

    /** Loose cells to which any block may come. */
    final BitSet free = new BitSet();

    private final Islands islands;
    private final Grid grid;

    MovableCells(Islands islands, Grid grid) {
        this.islands = islands;
        this.grid = grid;
    }

    /** Whether a block may come to any loose cell. */
    static boolean isSimple(Part part) {
        return part.isPlain()
                || (!part.isWet()
                        && (part.is(Kind.REDSTONE_BLOCK) || part.is(Kind.PISTON_HEAD) || part.is(Kind.MOVING_PISTON)));
    }

    /** Lets the block in a cell go, and a {@linkplain #isSimple simple} one come. */
    void loosen(int cell) {
        if (grid.at(cell).is(Kind.DUST)) {
            free(cell);
        }
        islands.once(loose, cell, this::afterLoosening);
    }

    /** Lets any block come to a cell. */
    void free(int cell) {
        islands.once(loose, cell, this::afterLoosening);
        islands.once(free, cell, this::afterFreeing);
    }

    private void afterLoosening(int cell) {
        grid.cellOrNew(grid.pos(cell));
        islands.ownWithSenders(cell);
        for (Direction side : Direction.ALL) {
            int beside = grid.step(cell, side);
            Part part = grid.at(beside);
            if (part.support() == side.opposite()) {
                loosen(beside);
            }
            exposeToPower(beside, side.opposite());
            if (part.is(Kind.DUST)) {
                exposeTurningDust(beside);
            } else if (mayNoticeNeighbour(beside)
                    || (part.kind().isDiode() && grid.at(cell).kind().isDiode())) {
                islands.ownWithSenders(beside);
            }
        }
    }

    /** Whether a block may heed what is beside it, power aside. */
    private boolean mayNoticeNeighbour(int cell) {
        Part part = grid.at(cell);
        return !part.isPlain() && !part.is(Kind.CONTAINER) && (!part.isSource() || part.isReadable());
    }

    private void afterFreeing(int cell) {
        // A piston takes the power of the cell above, and dust that comes or goes updates the dust that it joins.
        islands.takeUpdatesTo(grid.step(cell, Direction.UP));
        IntStream.of(Nearby.cells(grid, cell)).forEach(islands::takeUpdatesFrom);
        islands.forDustOnSteps(cell, this::exposeTurningDust);
        for (Direction side : Direction.ALL) {
            int beside = grid.step(cell, side);
            exposeThrough(beside, true);
            if (grid.at(beside).kind().isDiode()) {
                islands.ownWithSenders(beside);
            }
        }
    }

    /** Dust that may turn may come to power whatever is beside it. */
    private void exposeTurningDust(int dust) {
        islands.ownWithSenders(dust);
        for (Direction side : Direction.HORIZONTAL) {
            int beside = grid.step(dust, side);
            if (!grid.at(beside).is(Kind.DUST)) {
                exposeToPower(beside, side.opposite());
                exposeThrough(beside, false);
            }
        }
    }

    private void exposeThrough(int conductor, boolean dustToo) {
        if (grid.at(conductor).conducts()) {
            for (Direction side : Direction.ALL) {
                if (dustToo || !grid.at(conductor, side).is(Kind.DUST)) {
                    exposeToPower(grid.step(conductor, side), side.opposite());
                }
            }
        }
    }

    /** Takes in the blocks that count the power which may come to a cell from one side, by a route that comes and goes. */
    private void exposeToPower(int cell, Direction from) {
        Part part = grid.at(cell);
        boolean takes = switch (part.kind()) {
            case TORCH -> from == part.support();
            case REPEATER -> from == part.facing();
            case COMPARATOR -> from.isHorizontal() && from != part.front();
            default -> part.takesPower();
        };
        if (takes) {
            islands.ownWithSenders(cell);
        }
        for (Direction side : List.of(Direction.DOWN, Direction.UP)) {
            Part other = grid.at(cell, side);
            if (other.family().secondInput(other) == side.opposite()) {
                islands.ownWithSenders(grid.step(cell, side));
            }
        }
    }

    /** Foresees a piston's first push and pull. Whatever it does beyond those is found by running. */
    void loosenReachOf(int piston, Part part) {
        Direction facing = part.facing();
        int head = grid.step(piston, facing);
        loosen(piston);
        loosen(head);
        if (!part.isOn()) {
            loosenMoved(PushPlan.extending(grid, piston, facing));
        }
        if (Piston.isSticky(part) && (part.isOn() || grid.at(head).is(Kind.AIR))) {
            loosenMoved(PushPlan.retracting(grid, piston, facing));
        }
    }

    private void loosenMoved(PushPlan plan) {
        if (plan.isPossible()) {
            plan.broken().forEach(this::loosen);
            for (int cell : plan.moved()) {
                IntConsumer admit = isSimple(grid.at(cell)) ? this::loosen : this::free;
                admit.accept(cell);
                admit.accept(grid.step(cell, plan.motion()));
            }
        }
    }
}
