package dev.lamplighter.circuit.pass;

import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.Nets;
import dev.lamplighter.circuit.netlist.NodeKind;
import java.util.Arrays;

/**
 * Drops the updates that can do nothing. Between waves a node agrees with its inputs or has a tick pending, so only a
 * wave that can change those inputs can move it. There are two exceptions:
 *
 * <ul>
 *   <li>Some nodes {@linkplain Netlist#reactsToAnyUpdate react to any update}.
 *   <li>A repeater that turns on after its input has gone asks to turn off as soon as its own wave updates it. That
 *       matters only if the same wave makes another ask to turn off, which takes a node that was saved wrong.
 * </ul>
 */
final class DropIdleUpdates {
    private final Netlist netlist;
    private final Nets nets;
    private final boolean[] reactsToAny;

    /** By the node that stands for a net: whether its waves reach a stale node. */
    private final boolean[] reachesStale;

    private DropIdleUpdates(Netlist netlist) {
        this.netlist = netlist;
        nets = new Nets(netlist);
        reactsToAny = new boolean[netlist.size()];
        boolean[] stale = new boolean[netlist.size()];
        for (int node = 0; node < netlist.size(); node++) {
            reactsToAny[node] = netlist.reactsToAnyUpdate(node);
            stale[node] = netlist.node(node).traits().stale();
        }
        reachesStale = new boolean[netlist.size()];
        for (int sender = 0; sender < netlist.size(); sender++) {
            for (int update : netlist.node(sender).updates()) {
                if (stale[NetlistNode.receiver(update)]) {
                    reachesStale[nets.of(sender)] = true;
                }
            }
        }
    }

    static Netlist apply(Netlist netlist) {
        return netlist.map(new DropIdleUpdates(netlist)::withoutIdle);
    }

    private NetlistNode withoutIdle(int sender) {
        NetlistNode node = netlist.node(sender);
        int[] kept = new int[node.updates().length];
        int count = 0;
        for (int update : node.updates()) {
            if (matters(sender, NetlistNode.receiver(update))) {
                kept[count++] = update;
            }
        }
        return count == kept.length ? node : node.withUpdates(Arrays.copyOf(kept, count));
    }

    private boolean matters(int sender, int receiver) {
        NetlistNode node = netlist.node(receiver);
        return reactsToAny[receiver]
                || nets.feeds(sender, node)
                || (node.is(NodeKind.REPEATER)
                        && reachesStale[nets.of(sender)]
                        && nets.of(receiver) == nets.of(sender));
    }
}
