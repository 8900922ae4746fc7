package dev.lamplighter.draw.slices;

/** The whole numbers from one to another, both included. */
public record Span(int first, int last) {
    public int size() {
        return last - first + 1;
    }

    public boolean contains(int value) {
        return value >= first && value <= last;
    }

    /** The part of it, at most so long, that has a value as near to its middle as can be. */
    Span around(int value, int most) {
        int size = Math.min(size(), most);
        int start = Math.max(first, Math.min(value - size / 2, last - size + 1));
        return new Span(start, start + size - 1);
    }

    /** The same span, moved along. */
    public Span plus(int offset) {
        return new Span(first + offset, last + offset);
    }
}
