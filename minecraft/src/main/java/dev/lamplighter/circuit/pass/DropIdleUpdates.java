package dev.lamplighter.circuit.pass;

import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.Nets;
import java.util.Arrays;

/**
 * Drops the updates that can do nothing. Between waves a node agrees with its inputs or has a tick pending, so only a
 * wave that can change those inputs can move it. The exceptions are the nodes that {@linkplain Netlist#reactsToAnyUpdate react to any update}.
 */
final class DropIdleUpdates {
    private DropIdleUpdates() {}

    static Netlist apply(Netlist netlist) {
        Nets nets = new Nets(netlist);
        boolean[] reactsToAny = new boolean[netlist.size()];
        for (int node = 0; node < reactsToAny.length; node++) {
            reactsToAny[node] = netlist.reactsToAnyUpdate(node);
        }
        return netlist.map(sender -> withoutIdle(netlist, nets, reactsToAny, sender));
    }

    private static NetlistNode withoutIdle(Netlist netlist, Nets nets, boolean[] reactsToAny, int sender) {
        NetlistNode node = netlist.node(sender);
        int[] kept = new int[node.updates().length];
        int count = 0;
        for (int update : node.updates()) {
            int receiver = NetlistNode.receiver(update);
            if (reactsToAny[receiver] || nets.feeds(sender, netlist.node(receiver))) {
                kept[count++] = update;
            }
        }
        return count == kept.length ? node : node.withUpdates(Arrays.copyOf(kept, count));
    }
}
