package dev.lamplighter.rules;

import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;

/**
 * Blocks to be read. A position is a <i>cell</i>: a number that stays the same for the life of a grid and its copies.
 * Every position within four steps of a block has a cell of its own; the air beyond may all be {@link #FAR}.
 */
public interface BlockView {
    /** The cell of air that is far from every block. It has no position. */
    int FAR = 0;

    Part at(int cell);

    int step(int cell, Direction direction);

    /** The block beside a cell. */
    default Part at(int cell, Direction side) {
        return at(step(cell, side));
    }

    int cell(Pos pos);

    Pos pos(int cell);

    /** The block entity in a cell, which is empty where there is none. */
    Contents contents(int cell);

    /** What a comparator reads from the one item frame in a cell that faces this way, or -1. */
    int frame(int cell, Direction facing);
}
