package dev.lamplighter.pipes;

/**
 * A tile to lay in an empty cell.
 *
 * @param row counted from 1
 * @param column counted from 1
 * @param tile one of the seven pipes
 */
public record Answer(int row, int column, Tile tile) {
    /** Returns the answer as the judge wants it, such as {@code 2 4 -}. */
    @Override
    public String toString() {
        return row + " " + column + " " + tile.symbol();
    }
}
