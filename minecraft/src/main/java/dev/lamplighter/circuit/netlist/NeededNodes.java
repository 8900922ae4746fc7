package dev.lamplighter.circuit.netlist;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.circuit.DustEdges;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.world.Direction;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes only the nodes that some roots may depend on, searching backwards from those. A test of a large build often
 * needs half of it or less, and making nodes is much of what a cold start costs. It errs towards making too many: the
 * passes decide exactly.
 */
final class NeededNodes implements DustEdges.Nodes {
    private final BlockView view;
    private final NodeNumbering numbering;
    private final IntFunction<NetlistNode> factory;
    private final @Nullable NetlistNode[] made;
    private final boolean[] needed;

    /** The needed nodes, in the order in which they were found. */
    private final int[] found;

    private int count;

    /** A stack of those whose neighbours have yet to be added. Going depth first keeps to one part of the grid. */
    private final int[] unwired;

    private int unwiredCount;

    NeededNodes(BlockView view, NodeNumbering numbering, IntFunction<NetlistNode> factory) {
        this.view = view;
        this.numbering = numbering;
        this.factory = factory;
        made = new NetlistNode[numbering.size()];
        needed = new boolean[made.length];
        found = new int[made.length];
        unwired = new int[made.length];
    }

    /** Takes a node as needed, unless it is a constant or {@link Netlist#NONE}. */
    void add(int number) {
        if (number >= Netlist.CONSTANTS && !needed[number]) {
            needed[number] = true;
            found[count++] = number;
            unwired[unwiredCount++] = number;
        }
    }

    /** Every node by its number, with the constant 0 in place of each that is not needed. */
    NetlistNode[] nodes() {
        // Whether a torch feeds itself is known only once all that it reads has been made.
        for (int checked = 0; checked < count; ) {
            if (unwiredCount > 0) {
                addNeighbours(unwired[--unwiredCount]);
            } else {
                addSendersIfAnyMatters(found[checked++]);
            }
        }
        NetlistNode[] nodes = new NetlistNode[made.length];
        for (int number = 0; number < nodes.length; number++) {
            nodes[number] = node(needed[number] || number < Netlist.CONSTANTS ? number : 0);
        }
        return nodes;
    }

    /** Adds what a node reads, and whatever passes its wave of updates on, since that bears on their order. */
    private void addNeighbours(int number) {
        NetlistNode node = node(number);
        for (int input : node.inputs(InputPin.BACK)) {
            add(input);
        }
        for (int input : node.inputs(InputPin.SIDE)) {
            add(input);
        }
        for (int update : node.updates()) {
            int receiver = NetlistNode.receiver(update);
            if (!needed[receiver] && numbering.kind(receiver).isInstant() && passesOn(node(receiver), number)) {
                add(receiver);
            }
        }
    }

    private static boolean passesOn(NetlistNode receiver, int sender) {
        return Nets.relays(receiver)
                && (receiver.traits().stale() || receiver.is(NodeKind.OPAQUE) || receiver.reads(sender));
    }

    /** No block's updates reach further than two steps. */
    private void addSendersIfAnyMatters(int receiver) {
        if (!node(receiver).reactsToAnyUpdate(receiver, this)) {
            return;
        }
        int cell = numbering.cell(receiver);
        for (Direction first : Direction.ALL) {
            int beside = view.step(cell, first);
            addSendersIn(beside, receiver);
            for (Direction second : Direction.ALL) {
                addSendersIn(view.step(beside, second), receiver);
            }
        }
    }

    private void addSendersIn(int cell, int receiver) {
        for (int sender = numbering.find(cell); numbering.isIn(sender, cell); sender++) {
            for (int update : node(sender).updates()) {
                if (NetlistNode.receiver(update) == receiver) {
                    add(sender);
                }
            }
        }
    }

    private NetlistNode node(int number) {
        NetlistNode node = made[number];
        if (node == null) {
            node = factory.apply(number);
            made[number] = node;
        }
        return node;
    }

    @Override
    public boolean isDust(int number) {
        return node(number).is(NodeKind.DUST);
    }

    @Override
    public int[] inputs(int number, InputPin pin) {
        return node(number).inputs(pin);
    }
}
