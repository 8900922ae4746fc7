package dev.lamplighter.circuit.netlist;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.block.signal.Diode;
import dev.lamplighter.block.signal.Repeater;
import dev.lamplighter.circuit.DistinctInts;
import dev.lamplighter.circuit.Input;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.circuit.netlist.NetlistNode.Traits;
import dev.lamplighter.circuit.netlist.NodeNumbering.Role;

/** Makes one node after another, from its inputs and from whether its block agrees with them. */
final class NodeFactory {
    private final BlockView view;
    private final NodeNumbering numbering;
    private final NodeClassifier classifier;

    // The node that is being made.
    private final DistinctInts back = new DistinctInts();
    private final DistinctInts side = new DistinctInts();
    private int cell;
    private Part part;
    private NodeKind kind = NodeKind.CONSTANT;
    private int reading;

    /** The strongest input connected so far, which spares asking the rules a second time about dust. */
    private int strongest;

    NodeFactory(BlockView view, NodeNumbering numbering, NodeClassifier classifier) {
        this.view = view;
        this.numbering = numbering;
        this.classifier = classifier;
        part = view.at(BlockView.FAR);
    }

    NetlistNode make(int number, int[] updates) {
        cell = numbering.cell(number);
        part = view.at(cell);
        kind = numbering.kind(number);
        reading = BlockView.NO_READING;
        strongest = 0;
        Traits traits = switch (numbering.role(number)) {
            case BLOCK -> block();
            case LOCK -> lock();
            case DRIVE -> new Traits(Math.max(0, part.drive()), 0, false, true, BlockView.NO_READING, false);
        };
        return new NetlistNode(kind, view.pos(cell), part, traits, back.drain(), side.drain(), updates);
    }

    private Traits lock() {
        boolean stale = part.isLocked() != Repeater.isLocked(view, cell);
        for (Feed feed : Feeds.atSides(view, cell)) {
            connect(feed, back);
            // A comparator saved on with no output can gain one without the shape update that would show the lock.
            stale |= feed.strength() == 0 && view.at(feed.source()).isOn();
        }
        opaqueIf(stale && classifier.hasNeighbourThatChangesUnseen(cell));
        return Traits.of(part.isLocked() ? Power.FULL : 0, stale);
    }

    private Traits block() {
        switch (kind) {
            case INPUT, BUTTON, OBSERVER, OPAQUE -> {}
            case COMPARATOR -> connectComparator();
            default -> connectAll();
        }

        int drive = numbering.find(cell, Role.DRIVE);
        if (drive != Netlist.NONE) {
            back.add(drive);
            opaqueIf(reading != BlockView.NO_READING);
        }
        boolean stale = isStale();
        boolean repeats = kind == NodeKind.INPUT ? part.isReadable() : part.is(Kind.COMPARATOR) && !part.subtracts();
        boolean feedsDiode = part.kind().isDiode() && Diode.feedsDiode(view, cell);
        int delay = kind.ticks() ? part.delay() : 0;
        return delay == 0 && !feedsDiode && !repeats && reading == BlockView.NO_READING
                ? Traits.of(view.level(cell), stale)
                : new Traits(view.level(cell), delay, feedsDiode, repeats, reading, stale);
    }

    private boolean isStale() {
        return switch (kind) {
            case DUST -> Math.max(strongest, part.drive()) != part.output();
            case TORCH, REPEATER, COMPARATOR, LAMP, FOLLOWER, TOGGLE -> view.isStale(cell);
            case GUARD -> classifier.isStaleGuard(cell);
            default -> false;
        };
    }

    private void connectAll() {
        // A guard may be a block of a mod, which could take power though its family knows of none.
        if (kind == NodeKind.GUARD || part.takesPower()) {
            Input.forEach(view, cell, this::connectAtPin);
        }
    }

    /** A reading is an input like any other, unless there is also a signal that it would have to replace. */
    private void connectComparator() {
        boolean hasSignal =
                Feeds.of(view, cell).stream().anyMatch(feed -> !feed.route().isReading());
        Input.forEach(view, cell, (feed, pin) -> {
            if (hasSignal && feed.route().isReading()) {
                reading = Math.max(reading, feed.strength());
                opaqueIf(source(feed) >= Netlist.CONSTANTS);
            } else {
                connectAtPin(feed, pin);
            }
        });
        opaqueIf(NodeClassifier.isOverfull(Math.max(part.stored(), reading)));
    }

    /** Dust that is a constant has its loss taken off already, so it counts at the back. */
    private void connectAtPin(Feed feed, InputPin pin) {
        boolean constantDust = feed.route() == Feed.Route.DUST && source(feed) < Netlist.CONSTANTS;
        connect(feed, pin == InputPin.BACK || constantDust ? back : side);
    }

    private void connect(Feed feed, DistinctInts pin) {
        strongest = Math.max(strongest, feed.strength());
        int source = source(feed);
        if (source != 0) {
            pin.add(source);
        }
        opaqueIf(NodeClassifier.isOverfull(feed.strength()));
    }

    /** The node that gives a feed. Whatever cannot change is the constant of its strength. */
    private int source(Feed feed) {
        int node = feed.route() == Feed.Route.FRAME ? Netlist.NONE : numbering.find(feed.source());
        // A block that comparators read has its reading for a level, and any power that it gives stays as it is.
        boolean varies = node != Netlist.NONE
                && numbering.kind(node) != NodeKind.GUARD
                && view.at(feed.source()).isReadable() == feed.route().isReading();
        return varies ? node : Math.min(feed.strength(), Power.FULL);
    }

    private void opaqueIf(boolean condition) {
        if (condition && kind != NodeKind.GUARD) {
            kind = NodeKind.OPAQUE;
        }
    }
}
