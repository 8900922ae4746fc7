package dev.lamplighter.circuit.netlist;

import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.circuit.netlist.NetlistNode.Traits;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Cuts out of a netlist the nodes that another engine will run, and joins the rest to that engine by
 * {@link NodeKind#EXTERNAL} nodes. Each method that adds one returns its {@link NetlistNode#externalId}, counted from 0.
 */
public final class NetlistCut {
    private final Netlist whole;
    private final List<NetlistNode> nodes;
    private final BitSet removed = new BitSet();
    private final List<InitialTick> ticks = new ArrayList<>();

    /** Starts with every node of a netlist, but none of its pending ticks. */
    public NetlistCut(Netlist whole) {
        this.whole = whole;
        nodes = new ArrayList<>(whole.nodes());
    }

    /** Drops a node. Whatever reads it must be dropped too, or be {@linkplain #feed fed} from outside. */
    public void remove(int node) {
        removed.set(node);
    }

    /** Adds a node that reads a gate, and is the only one that the gate updates. */
    public int divert(int gate) {
        nodes.set(gate, nodes.get(gate).withUpdates(new int[] {nodes.size()}));
        return add(nodes.get(gate).level(), new int[] {gate}, NetlistNode.NOTHING);
    }

    /** Adds a node that updates a gate, and is all that one of its pins reads. */
    public int feed(int gate, InputPin pin, int level) {
        NetlistNode old = nodes.get(gate);
        int[] feed = {nodes.size()};
        nodes.set(
                gate,
                pin == InputPin.BACK
                        ? old.withInputs(feed, old.inputs(InputPin.SIDE))
                        : old.withInputs(old.inputs(InputPin.BACK), feed));
        return add(level, NetlistNode.NOTHING, new int[] {gate});
    }

    /** Adds a node that only updates a gate. */
    public int update(int gate) {
        return add(0, NetlistNode.NOTHING, new int[] {gate});
    }

    /** Adds a node that only ticks, and so can hold a place in the order of ticks. */
    public int placeholder() {
        return add(0, NetlistNode.NOTHING, NetlistNode.NOTHING);
    }

    /** Gives a node of the whole netlist a pending tick, after those given before. */
    public void schedule(int node, int delay, int priority) {
        ticks.add(new InitialTick(node, delay, priority));
    }

    /** The same for a {@link #placeholder}. */
    public void schedulePlaceholder(int id, int delay, int priority) {
        schedule(whole.size() + id, delay, priority);
    }

    private int add(int level, int[] back, int[] updates) {
        int id = nodes.size() - whole.size();
        Traits traits = new Traits(level, 0, false, false, id, false);
        nodes.add(new NetlistNode(
                NodeKind.EXTERNAL, Pos.ZERO, whole.node(0).part(), traits, back, NetlistNode.NOTHING, updates));
        return id;
    }

    /** What is left, with only some of the terminals. Dust still comes last. */
    public Netlist result(Set<Pos> terminals) {
        int[] order = IntStream.concat(kept(false), kept(true)).toArray();
        int[] numbers = new int[nodes.size()];
        Arrays.fill(numbers, Netlist.NONE);
        for (int number = 0; number < order.length; number++) {
            numbers[order[number]] = number;
        }
        IntUnaryOperator renumbering = node -> numbers[node];
        Map<Pos, TerminalNodes> keptTerminals = new HashMap<>();
        terminals.forEach(pos -> keptTerminals.put(pos, whole.terminal(pos).renumbered(renumbering)));
        return new Netlist(
                Arrays.stream(order)
                        .mapToObj(node -> nodes.get(node).renumbered(renumbering))
                        .toArray(NetlistNode[]::new),
                ticks.stream()
                        .map(tick -> new InitialTick(numbers[tick.node()], tick.delay(), tick.priority()))
                        .toList(),
                keptTerminals,
                whole.settling());
    }

    private IntStream kept(boolean dust) {
        return IntStream.range(0, nodes.size())
                .filter(node -> !removed.get(node) && nodes.get(node).is(NodeKind.DUST) == dust);
    }
}
