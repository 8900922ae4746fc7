package dev.lamplighter.circuit.pass;

import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.NodeKind;
import dev.lamplighter.circuit.netlist.TerminalNodes;

/**
 * Keeps only what a terminal or a guard depends on: what it reads, and whatever sends it an update, since even a dead
 * end of dust can change the order in which others are updated.
 */
final class Prune {
    private final Netlist netlist;
    private final boolean[] kept;
    private final int[] toVisit;
    private int waiting;

    private Prune(Netlist netlist) {
        this.netlist = netlist;
        kept = new boolean[netlist.size()];
        toVisit = new int[netlist.size()];
    }

    static Netlist apply(Netlist netlist) {
        Prune prune = new Prune(netlist);
        prune.keepRoots();
        prune.keepCauses();
        return netlist.map(number -> netlist.node(prune.kept[number] ? number : 0));
    }

    private void keepRoots() {
        for (int number = 0; number < kept.length; number++) {
            NodeKind kind = netlist.node(number).kind();
            boolean mayTick = kind.ticks() || kind == NodeKind.OPAQUE;
            if (kind == NodeKind.GUARD || kind == NodeKind.EXTERNAL || (netlist.settling() && mayTick)) {
                keep(number);
            }
        }
        for (TerminalNodes terminal : netlist.terminals().values()) {
            keep(terminal.node(), terminal.input(), terminal.lock());
        }
    }

    private void keepCauses() {
        int[][] senders = netlist.senders();
        while (waiting > 0) {
            int number = toVisit[--waiting];
            NetlistNode node = netlist.node(number);
            keep(node.inputs(InputPin.BACK));
            keep(node.inputs(InputPin.SIDE));
            keep(senders[number]);
        }
    }

    private void keep(int... nodes) {
        for (int node : nodes) {
            if (node != Netlist.NONE && !kept[node] && !netlist.node(node).is(NodeKind.CONSTANT)) {
                kept[node] = true;
                toVisit[waiting++] = node;
            }
        }
    }
}
