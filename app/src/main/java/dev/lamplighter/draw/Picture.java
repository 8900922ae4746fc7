package dev.lamplighter.draw;

/** Something that can be saved as an SVG or a PNG by {@link Pictures}. */
public interface Picture {
    int width();

    int height();

    /** Returns what it shows, for those who cannot see it. */
    String description();

    void paint(Canvas canvas);
}
