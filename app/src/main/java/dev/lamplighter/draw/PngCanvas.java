package dev.lamplighter.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;

/** Paints a picture with Java2D. */
final class PngCanvas implements Canvas {
    /** Twice the size looks sharp on any screen; a very large picture is drawn smaller to stay within this. */
    private static final double MOST_PIXELS = 24e6;

    private final Graphics2D graphics;

    private PngCanvas(Graphics2D graphics) {
        this.graphics = graphics;
    }

    static BufferedImage of(Picture picture) {
        double scale = Math.min(2, Math.sqrt(MOST_PIXELS / picture.width() / picture.height()));
        BufferedImage image = new BufferedImage(
                (int) (picture.width() * scale), (int) (picture.height() * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.scale(scale, scale);
        picture.paint(new PngCanvas(graphics));
        graphics.dispose();
        return image;
    }

    @Override
    public void fill(Shape shape, int colour) {
        graphics.setColor(new Color(colour));
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Pen pen) {
        float[] dashes = pen.dash() > 0 ? new float[] {(float) pen.dash()} : null;
        graphics.setStroke(
                new BasicStroke((float) pen.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.setColor(new Color(pen.colour()));
        graphics.draw(shape);
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        graphics.setFont(new Font(Font.SANS_SERIF, lettering.bold() ? Font.BOLD : Font.PLAIN, 1)
                .deriveFont((float) lettering.size()));
        graphics.setColor(new Color(lettering.colour()));
        double width = graphics.getFontMetrics().getStringBounds(text, graphics).getWidth();
        double left = switch (lettering.align()) {
            case START -> x;
            case MIDDLE -> x - width / 2;
            case END -> x - width;
        };
        graphics.drawString(text, (float) left, (float) (y + 0.35 * lettering.size()));
    }

    @Override
    public void during(Showing showing, Runnable painting) {
        if (showing.until() >= showing.period()) {
            painting.run();
        }
    }
}
