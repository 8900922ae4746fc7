package dev.lamplighter.netlist.pass;

import dev.lamplighter.netlist.Levels;
import dev.lamplighter.netlist.Netlist;
import dev.lamplighter.netlist.Node;
import dev.lamplighter.netlist.Pin;
import dev.lamplighter.rules.Power;
import java.util.ArrayList;
import java.util.List;

/** Replaces each node that can never move by a constant, and so each pin that always reads the same. */
final class FoldConstants {
    private FoldConstants() {}

    static Netlist apply(Netlist netlist) {
        Levels levels = Levels.passing(netlist);
        List<Node> nodes = new ArrayList<>(netlist.nodes());
        int[] heirs = new int[netlist.size()];
        for (int number = 0; number < heirs.length; number++) {
            Node node = nodes.get(number);
            heirs[number] = levels.isRestless(number) ? number : node.level();
            if (levels.isRestless(number)) {
                nodes.set(number, node.withInputs(folded(node, Pin.BACK, levels), folded(node, Pin.SIDE, levels)));
            }
        }
        return netlist.withNodes(nodes).replacing(heirs);
    }

    private static int[] folded(Node node, Pin pin, Levels levels) {
        int[] inputs = node.inputs(pin);
        int possible = levels.ofStrongest(inputs);
        int least = Integer.numberOfTrailingZeros(possible);
        if (possible == 1) {
            return new int[0];
        }
        if (!node.kind().isAnalog() && least > 0) {
            return new int[] {Power.FULL};
        }
        return Integer.bitCount(possible) == 1 ? new int[] {least} : inputs;
    }
}
