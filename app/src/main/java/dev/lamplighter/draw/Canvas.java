package dev.lamplighter.draw;

import java.awt.Shape;

/** What a picture paints on. Colours are {@code 0xRRGGBB}; lengths are pixels, from the top left. */
public interface Canvas {

    /** A line with round ends and corners; {@code dash} is the length of dashes and gaps, or 0 for none. */
    record Pen(int colour, double width, double dash) {
        public Pen(int colour, double width) {
            this(colour, width, 0);
        }
    }

    enum Align {
        START,
        MIDDLE,
        END
    }

    /** A style of lettering. */
    record Lettering(int colour, double size, boolean bold, Align align) {}

    /** When something shows, in a loop of {@code period} seconds. */
    record Showing(double from, double until, double period) {}

    void fill(Shape shape, int colour);

    void stroke(Shape shape, Pen pen);

    /** Writes one line, whose middle is at height {@code y}. */
    void text(String text, double x, double y, Lettering lettering);

    /** Paints something that shows for part of a loop. A still picture has it if it shows at the loop's end. */
    void during(Showing showing, Runnable painting);
}
