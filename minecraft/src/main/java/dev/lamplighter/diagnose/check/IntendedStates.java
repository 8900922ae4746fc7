package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.block.signal.RedstoneComparator;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.text.Message;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Tells the stale states that a build may mean, which are warnings, from those that are surely broken. */
record IntendedStates(InspectedBuild build, SuppressedCells suppressed) {
    /** How a stale block, and so all that is stale because of it, may be meant. */
    Optional<Message> reason(int cell) {
        Part part = build.at(cell);
        if (part.is(Kind.COMPARATOR)) {
            return ofComparator(cell);
        }
        return part.is(Kind.DUST) && part.output() > 0 && isFedFromOutside(cell)
                ? Optional.of(message("meant.outside"))
                : Optional.empty();
    }

    /** Whether a comparator rightly gives nothing, and is only drawn as powered. The game leaves some so. */
    boolean onlyLooksPowered(int comparator) {
        return RedstoneComparator.target(build.grid(), comparator) == 0;
    }

    /** A comparator is not told of every change behind it, and builders use that to hold a strength or to detect updates. */
    private Optional<Message> ofComparator(int cell) {
        Part comparator = build.at(cell);
        Part behind = build.grid().at(cell, comparator.facing());
        List<Feed> feeds = Feeds.of(build.grid(), cell);
        if (feeds.stream()
                .anyMatch(feed -> feed.route().isReading() && (comparator.output() > 0 || changesUnannounced(feed)))) {
            return Optional.of(message("meant.reading"));
        }
        boolean mayHaveRead =
                feeds.isEmpty() ? comparator.output() > 0 : !behind.is(Kind.DUST) && suppressed.covers(cell);
        return mayHaveRead ? Optional.of(message("meant.moved")) : Optional.empty();
    }

    /** A chest can be blocked, a cart can leave, and a block beyond a conductor can be moved. */
    private boolean changesUnannounced(Feed reading) {
        Part read = build.at(reading.source());
        return read.state().name().endsWith("chest")
                || read.state().name().endsWith("detector_rail")
                || suppressed.covers(reading.source());
    }

    /** Whether a wire is strongest at the border, and nothing in the box could power it. */
    private boolean isFedFromOutside(int dust) {
        if (!build.isAtBorder(dust)) {
            return false;
        }
        CircuitGraph graph = build.graph();
        BitSet start = new BitSet();
        start.set(dust);
        return graph.downstream(start, Power.FULL, graph::isDust).stream()
                .allMatch(cell -> graph.inputs(cell).stream().allMatch(input -> graph.isDust(input.source())));
    }
}
