package dev.lamplighter.report;

import dev.lamplighter.text.Message;
import java.util.List;

/**
 * Why one cell or block is in its state.
 *
 * @param at the place asked about
 * @param on whether it is lit, powered or reached by the gas
 * @param summary the answer in a sentence or two
 * @param chain the links between it and a source, or the break
 */
public record Explanation(Place at, boolean on, Message summary, List<Link> chain) {
    /** Copies the list. */
    public Explanation {
        chain = List.copyOf(chain);
    }

    /**
     * One link of a chain.
     *
     * @param at where it is
     * @param part what stands there, as its file would name it
     * @param strength the signal there, 0 to 15; for gas, 1 where it flows and 0 where not
     * @param message the link in words
     */
    public record Link(Place at, String part, int strength, Message message) {}
}
