package dev.lamplighter.hunt.lamps;

import dev.lamplighter.lamps.Part;
import java.util.Comparator;

/** One line of an input: a part and its place. */
record Piece(Part kind, int x, int y) {
    static final Comparator<Piece> BY_ROW = Comparator.comparingInt(Piece::y).thenComparingInt(Piece::x);
    static final Comparator<Piece> BY_COLUMN = Comparator.comparingInt(Piece::x).thenComparingInt(Piece::y);

    Piece at(int newX, int newY) {
        return new Piece(kind, newX, newY);
    }
}
