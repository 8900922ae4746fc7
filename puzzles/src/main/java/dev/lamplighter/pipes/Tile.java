package dev.lamplighter.pipes;

import static dev.lamplighter.pipes.Side.DOWN;
import static dev.lamplighter.pipes.Side.LEFT;
import static dev.lamplighter.pipes.Side.RIGHT;
import static dev.lamplighter.pipes.Side.UP;

import java.util.List;
import java.util.Optional;

/** What a cell of a map holds: one of the seven pipes, an end of the pipeline, or nothing. */
public enum Tile {
    /** {@code .} */
    EMPTY('.'),
    /** {@code |} */
    VERTICAL('|', UP, DOWN),
    /** {@code -} */
    HORIZONTAL('-', LEFT, RIGHT),
    /** {@code +}, through which the gas goes straight. */
    CROSSING('+', UP, RIGHT, DOWN, LEFT),
    /** {@code 1}, shaped ┌ */
    DOWN_RIGHT('1', DOWN, RIGHT),
    /** {@code 2}, shaped └ */
    UP_RIGHT('2', UP, RIGHT),
    /** {@code 3}, shaped ┘ */
    UP_LEFT('3', UP, LEFT),
    /** {@code 4}, shaped ┐ */
    DOWN_LEFT('4', DOWN, LEFT),
    /** {@code M}, where the gas starts. */
    SOURCE('M'),
    /** {@code Z}, where it should end. */
    SINK('Z');

    /** The seven tiles that can be erased and laid, in the statement's order. */
    public static final List<Tile> PIPES =
            List.of(VERTICAL, HORIZONTAL, CROSSING, DOWN_RIGHT, UP_RIGHT, UP_LEFT, DOWN_LEFT);

    /** The open sides, as a set of {@link Side#bit}s. */
    final int openings;

    private final char symbol;

    Tile(char symbol, Side... sides) {
        int bits = 0;
        for (Side side : sides) {
            bits |= side.bit;
        }
        this.symbol = symbol;
        this.openings = bits;
    }

    /** Returns the tile that a character stands for, in either case. */
    public static Optional<Tile> of(char symbol) {
        for (Tile tile : values()) {
            if (tile.symbol == Character.toUpperCase(symbol)) {
                return Optional.of(tile);
            }
        }
        return Optional.empty();
    }

    /** Returns the judge's character for the tile. */
    public char symbol() {
        return symbol;
    }

    /** Returns true for the seven {@link #PIPES}. */
    public boolean isPipe() {
        return openings != 0;
    }

    /** Returns true if this is a pipe with an opening on that side. */
    public boolean opens(Side side) {
        return (openings & side.bit) != 0;
    }

    boolean isEnd() {
        return this == SOURCE || this == SINK;
    }

    /** Returns the direction in which gas leaves this pipe, having come in while heading the given way. */
    Side lead(Side heading) {
        return opens(heading) ? heading : Side.ALL[Integer.numberOfTrailingZeros(openings & ~heading.opposite().bit)];
    }
}
