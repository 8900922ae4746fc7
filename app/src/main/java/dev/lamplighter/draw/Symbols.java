package dev.lamplighter.draw;

import dev.lamplighter.draw.Canvas.Align;
import dev.lamplighter.draw.Canvas.Lettering;
import dev.lamplighter.draw.Canvas.Pen;
import dev.lamplighter.draw.Scene.Mark;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** The puzzles' parts and tiles, each painted round a point. */
record Symbols(Canvas canvas, double x, double y) {
    static final int CELL = 40;

    private static final double HALF = CELL / 2.0;
    private static final int ACROSS = Scene.LEFT | Scene.RIGHT;
    private static final int UPRIGHT = Scene.UP | Scene.DOWN;

    void floor(Mark mark) {
        boolean onPath = mark == Mark.PATH || mark == Mark.ASKED;
        canvas.fill(Shapes.square(x, y, CELL - 2, 5), onPath ? Palette.PATH : Palette.CELL);
    }

    /** Dust's joins: thick with a signal, thin without. */
    void wire(int sides, int strength) {
        Pen pen = strength > 0 ? new Pen(dustColour(strength), 6) : new Pen(Palette.DEAD, 2.5);
        for (int side = Scene.UP; side <= Scene.LEFT; side *= 2) {
            if ((sides & side) != 0) {
                canvas.stroke(Shapes.line(x, y, edgeX(side), edgeY(side)), pen);
            }
        }
    }

    void dust(int strength) {
        canvas.fill(Shapes.circle(x, y, 12), strength > 0 ? dustColour(strength) : Palette.PAPER);
        if (strength == 0) {
            canvas.stroke(Shapes.circle(x, y, 11), new Pen(Palette.DEAD, 2));
        }
        label(String.valueOf(strength), strength > 0 ? Palette.WHITE : Palette.FAINT, 12);
    }

    private static int dustColour(int strength) {
        return Palette.mix(0xCE6A58, Palette.SIGNAL, strength / 15.0);
    }

    void block() {
        canvas.fill(Shapes.square(x, y, 32, 5), Palette.BLOCK);
        canvas.stroke(Shapes.square(x, y, 24, 2), new Pen(Palette.SIGNAL, 1.5));
        label("B", Palette.WHITE, 14);
    }

    /** A lit lamp is bright and has rays; a dark one is dim and has none. */
    void lamp(boolean lit) {
        canvas.fill(Shapes.square(x, y, lit ? 33 : 32, 8), lit ? Palette.LIGHT : Palette.DARK_LAMP);
        Pen pen = new Pen(lit ? Palette.BRASS : Palette.DEAD, 1.8);
        canvas.stroke(Shapes.circle(x, y, 5.5), pen);
        for (int ray = 0; lit && ray < 8; ray++) {
            double across = Math.cos(ray * Math.PI / 4);
            double down = Math.sin(ray * Math.PI / 4);
            canvas.stroke(Shapes.line(x + 9 * across, y + 9 * down, x + 12 * across, y + 12 * down), pen);
        }
    }

    /** A pipe's outer wall. All of these are painted before any bore, so that neighbours join without a seam. */
    void casing(int sides) {
        canvas.stroke(course(sides), new Pen(Palette.DARK_LAMP, 14));
    }

    /** A pipe's inside: dark with gas, hollow without. */
    void bore(int sides, boolean wet) {
        canvas.stroke(course(sides), wet ? new Pen(Palette.GAS, 11) : new Pen(Palette.WHITE, 10));
    }

    /** The upright pipe of a crossing, which passes over the other. */
    void bridge(boolean wet) {
        canvas.fill(new Rectangle2D.Double(x - 9.5, y - 8, 19, 16), Palette.CELL);
        canvas.fill(new Rectangle2D.Double(x - 7, y - 9, 14, 18), Palette.DARK_LAMP);
        bore(UPRIGHT, wet);
    }

    /** A short length of pipe, for the legend. */
    void sample(boolean wet) {
        canvas.stroke(Shapes.line(x - 11, y, x + 11, y), new Pen(Palette.DARK_LAMP, 14));
        canvas.stroke(Shapes.line(x - 11, y, x + 11, y), new Pen(wet ? Palette.GAS : Palette.WHITE, 10));
    }

    /** The tile that belongs in an empty cell. */
    void ghost(int sides) {
        canvas.stroke(course(sides), new Pen(Palette.FAULT, 2.5, 4.5));
    }

    void end(String letter, boolean wet) {
        canvas.fill(Shapes.circle(x, y, 18), Palette.DARK_LAMP);
        canvas.fill(Shapes.circle(x, y, 16), wet ? Palette.GAS : Palette.WHITE);
        label(letter, wet ? Palette.WHITE : Palette.INK, 15);
    }

    void mark(Mark mark) {
        switch (mark) {
            case FAULT -> badge(Palette.FAULT, "!", 0);
            case ADDED -> badge(Palette.EDIT, "+", 5);
            case EDIT -> badge(Palette.BRASS, "~", 2);
            case ASKED -> badge(Palette.GAS, "?", 0);
            case NONE, PATH -> {}
        }
    }

    private void badge(int colour, String sign, double dash) {
        canvas.stroke(Shapes.square(x, y, CELL, 9), new Pen(colour, 2.5, dash));
        canvas.fill(Shapes.circle(x + 17, y - 17, 7.5), colour);
        canvas.text(sign, x + 17, y - 17, new Lettering(Palette.WHITE, 11, true, Align.MIDDLE));
    }

    private void label(String text, int colour, double size) {
        canvas.text(text, x, y, new Lettering(colour, size, true, Align.MIDDLE));
    }

    /** The middle line of a pipe with these openings. */
    private Shape course(int sides) {
        Path2D path = new Path2D.Double();
        if (sides == (ACROSS | UPRIGHT)) {
            path.append(course(ACROSS), false);
            path.append(course(UPRIGHT), false);
            return path;
        }
        int from = Integer.lowestOneBit(sides);
        int to = sides - from;
        path.moveTo(edgeX(from), edgeY(from));
        path.quadTo(x, y, edgeX(to), edgeY(to));
        return path;
    }

    private double edgeX(int side) {
        return side == Scene.LEFT ? x - HALF : side == Scene.RIGHT ? x + HALF : x;
    }

    private double edgeY(int side) {
        return side == Scene.UP ? y - HALF : side == Scene.DOWN ? y + HALF : y;
    }
}
