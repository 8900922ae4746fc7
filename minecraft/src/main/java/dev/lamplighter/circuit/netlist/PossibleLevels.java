package dev.lamplighter.circuit.netlist;

import static dev.lamplighter.circuit.netlist.LevelSets.ALL;
import static dev.lamplighter.circuit.netlist.LevelSets.BINARY;
import static dev.lamplighter.circuit.netlist.LevelSets.OFF;
import static dev.lamplighter.circuit.netlist.LevelSets.ON;
import static dev.lamplighter.circuit.netlist.LevelSets.between;
import static dev.lamplighter.circuit.netlist.LevelSets.strongest;
import static dev.lamplighter.circuit.netlist.LevelSets.weakened;

import dev.lamplighter.circuit.InputPin;

/**
 * Which levels each node can ever take, whatever is done to the inputs. They are {@link LevelSets}.
 * Each set starts as the saved level and grows until none does. It may end with too much, but never too little.
 */
public final class PossibleLevels {
    /**
     * Stands for every level above 15, which a comparator gives if it reads an overfull container. Only an opaque node
     * starts such a level. It keeps the comparators after that node from being folded, so that the netlist is refused.
     */
    private static final int ABOVE_FULL = ON << 1;

    private final Netlist netlist;
    private final int[] masks;
    private final boolean[] changeable;

    /** The nodes that are known to take every level that their kind has. */
    private final boolean[] complete;

    /** A stack of the nodes whose receivers have yet to hear of their new levels. */
    private final int[] grown;

    private final boolean[] stacked;
    private int grownCount;

    private PossibleLevels(Netlist netlist) {
        this.netlist = netlist;
        masks = new int[netlist.size()];
        for (int node = 0; node < masks.length; node++) {
            masks[node] = 1 << netlist.node(node).level();
        }
        changeable = new boolean[masks.length];
        complete = new boolean[masks.length];
        grown = new int[masks.length];
        stacked = new boolean[masks.length];
        start();
        while (grownCount > 0) {
            int sender = grown[--grownCount];
            stacked[sender] = false;
            for (int update : netlist.node(sender).updates()) {
                updated(NetlistNode.receiver(update));
            }
        }
    }

    /** Includes the levels that dust passes through within a wave. */
    public static PossibleLevels of(Netlist netlist) {
        return new PossibleLevels(netlist);
    }

    /** Whether a node can ever change, tick or send an update. */
    public boolean canChange(int node) {
        return changeable[node];
    }

    /** The levels that the strongest of some nodes can take. */
    public int ofStrongest(int[] inputs) {
        int mask = OFF;
        for (int input : inputs) {
            mask = strongest(mask, masks[input]);
        }
        return mask;
    }

    private void start() {
        for (TerminalNodes terminal : netlist.terminals().values()) {
            if (terminal.input() != Netlist.NONE) {
                addLevels(terminal.input(), netlist.node(terminal.input()).isGraded() ? ALL : BINARY);
            }
        }
        for (InitialTick tick : netlist.ticks()) {
            addLevels(tick.node(), netlist.node(tick.node()).isGraded() ? OFF : BINARY);
            updated(tick.node());
        }
        for (int node = 0; node < masks.length; node++) {
            if (netlist.node(node).is(NodeKind.OPAQUE)) {
                addLevels(node, ALL | ABOVE_FULL);
            } else if (netlist.node(node).is(NodeKind.EXTERNAL)) {
                addLevels(node, ALL);
            }
        }
    }

    private void updated(int number) {
        if (complete[number]) {
            return;
        }
        NetlistNode node = netlist.node(number);
        int back = ofStrongest(node.inputs(InputPin.BACK));
        int side = ofStrongest(node.inputs(InputPin.SIDE));
        int possible = switch (node.kind()) {
            case DUST -> between(masks[number] | capped(strongest(back, weakened(side, 1))));
            case COMPARATOR -> targets(node, back, side);
            case TORCH, REPEATER, LAMP, FOLLOWER -> targets(node, binary(back), binary(side));
            case TOGGLE, GUARD -> binary(back) == BINARY || node.traits().stale() ? BINARY : 0;
            case OBSERVER -> BINARY;
            case CONSTANT, INPUT, BUTTON, EXTERNAL, OPAQUE -> 0;
        };
        if ((possible & ~masks[number]) != 0 || node.traits().stale()) {
            addLevels(number, possible);
            complete[number] = !node.isGraded() && masks[number] == BINARY;
        }
    }

    private void addLevels(int node, int levels) {
        if ((levels & ~masks[node]) != 0 || !changeable[node]) {
            masks[node] |= levels;
            changeable[node] = true;
            if (!stacked[node]) {
                stacked[node] = true;
                grown[grownCount++] = node;
            }
        }
    }

    private static int targets(NetlistNode node, int backs, int sides) {
        return ((backs | sides) & ABOVE_FULL) == 0 ? LevelSets.targets(node, backs, sides) : ALL | ABOVE_FULL;
    }

    private static int capped(int mask) {
        return (mask & ABOVE_FULL) == 0 ? mask : (mask & ALL) | ON;
    }

    private static int binary(int mask) {
        return (mask & OFF) | (mask > OFF ? ON : 0);
    }
}
