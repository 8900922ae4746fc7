package dev.lamplighter.circuit;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feed.Route;
import dev.lamplighter.block.Feeds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One way by which a signal or a reading comes to a component, whether or not it carries any now.
 *
 * @param source the cell that gives it
 */
public record Input(int source, Route route, InputPin pin) {

    /** Asks the rules for a block's inputs. For one that power does nothing to, those of a lamp in its place. */
    public static List<Input> of(BlockView view, int cell) {
        List<Input> inputs = new ArrayList<>();
        forEach(view, cell, (feed, pin) -> inputs.add(new Input(feed.source(), feed.route(), pin)));
        return inputs;
    }

    /** Visits a block's feeds with their pins, those at a diode's sides last. */
    public static void forEach(BlockView view, int cell, BiConsumer<Feed, InputPin> visitor) {
        for (Feed feed : Feeds.of(view, cell)) {
            visitor.accept(feed, feed.route() == Route.DUST ? InputPin.SIDE : InputPin.BACK);
        }
        if (view.at(cell).kind().isDiode()) {
            for (Feed feed : Feeds.atSides(view, cell)) {
                visitor.accept(feed, InputPin.SIDE);
            }
        }
    }

    /** The strength that it now brings to the component in a cell. */
    public int strength(BlockView view, int cell) {
        return switch (route) {
            case DIRECT, THROUGH_BLOCK -> view.at(source).output();
            case DUST -> Math.max(0, view.at(source).output() - 1);
            case READING -> view.reading(source);
            case FRAME -> view.frame(source, view.at(cell).facing());
        };
    }
}
