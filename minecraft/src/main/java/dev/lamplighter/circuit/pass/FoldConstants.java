package dev.lamplighter.circuit.pass;

import dev.lamplighter.block.Power;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.PossibleLevels;

/** Replaces each node that can never change by a constant, and likewise each pin that always reads the same. */
final class FoldConstants {
    private FoldConstants() {}

    static Netlist apply(Netlist netlist) {
        PossibleLevels levels = PossibleLevels.of(netlist);
        return netlist.map(number -> {
            NetlistNode node = netlist.node(number);
            return levels.canChange(number)
                    ? node.withInputs(folded(node, InputPin.BACK, levels), folded(node, InputPin.SIDE, levels))
                    : netlist.node(node.level());
        });
    }

    private static int[] folded(NetlistNode node, InputPin pin, PossibleLevels levels) {
        int[] inputs = node.inputs(pin);
        int possible = levels.ofStrongest(inputs);
        int least = Integer.numberOfTrailingZeros(possible);
        if (possible == 1) {
            return inputs.length == 0 ? inputs : new int[0];
        }
        if (!node.kind().isAnalog() && least > 0) {
            return new int[] {Power.FULL};
        }
        return Integer.bitCount(possible) == 1 ? new int[] {least} : inputs;
    }
}
