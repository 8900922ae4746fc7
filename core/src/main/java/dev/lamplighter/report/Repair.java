package dev.lamplighter.report;

import dev.lamplighter.text.Message;
import java.util.List;

/**
 * What a search for the smallest change found. A search that is stopped with nothing to show throws
 * {@link dev.lamplighter.work.UndecidedException} instead.
 *
 * @param <T> what was repaired: a circuit, a pipes map or a build
 * @param result the network after the edits, which has passed its check; where there is no repair, the one given
 * @param status how much is proved
 * @param summary the outcome in a sentence
 * @param edits the changes; none if the network already works or there is no repair
 * @param cost for a circuit, the price of the edits in dust; otherwise their number
 * @param obstacles why there is no repair, if there is none
 */
public record Repair<T>(T result, Status status, Message summary, List<Edit> edits, int cost, List<Finding> obstacles) {

    /** How much a search proved. */
    public enum Status {
        /** No repair is cheaper, and no other is as cheap. */
        UNIQUE,
        /** No repair is cheaper, and another is as cheap. */
        TIED,
        /** No repair is cheaper; whether another is as cheap is not known. */
        OPTIMAL,
        /** The repair works, but a cheaper one may exist. */
        UNPROVED,
        /** No edits of the kinds allowed make the network work. */
        IMPOSSIBLE
    }

    /** Copies the lists. */
    public Repair {
        edits = List.copyOf(edits);
        obstacles = List.copyOf(obstacles);
    }

    /** Returns the outcome for a network that works as it is. */
    public static <T> Repair<T> needless(T network, Message summary) {
        return new Repair<>(network, Status.UNIQUE, summary, List.of(), 0, List.of());
    }

    /** Returns the outcome for a network that no edits can make work. */
    public static <T> Repair<T> impossible(T network, Message summary, List<Finding> obstacles) {
        return new Repair<>(network, Status.IMPOSSIBLE, summary, List.of(), 0, obstacles);
    }

    /** Returns true if the network works after the edits. */
    public boolean ok() {
        return status != Status.IMPOSSIBLE;
    }

    /** Returns true if the repair is proved to be a cheapest one. */
    public boolean optimal() {
        return ok() && status != Status.UNPROVED;
    }
}
