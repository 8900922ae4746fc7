package dev.lamplighter.engine.lanes;

import dev.lamplighter.netlist.Node;
import dev.lamplighter.rules.Diodes;
import dev.lamplighter.rules.Power;
import dev.lamplighter.rules.Readings;

/** A comparator. Its output grows with its back and shrinks with its side, so bounds on those bound it tightly. */
final class Comparator extends Gate {
    Comparator(Node node, Agenda agenda) {
        super(node, agenda, Diodes.priority(true, node.traits().feedsDiode(), true));
    }

    @Override
    Signal wanted() {
        return output(back.strength(), side.strength());
    }

    @Override
    Signal wantedMeanwhile() {
        return output(back.strengthMeanwhile(), side.strengthMeanwhile());
    }

    @Override
    int mayBeStirred() {
        return logic.or(back.mayChange(), side.mayChange());
    }

    private Signal output(Signal behind, Signal beside) {
        Signal input = withReading(behind);
        boolean subtracts = node.part().subtracts();
        Signal output = Signal.constant(0);
        for (int most = 0; most <= Power.FULL; most++) {
            Trit weakSide = beside.atLeast(most + 1).not();
            // Of the limits on the side that hold in the same lanes, the least lets the most through.
            if (!weakSide.isNever() && !beside.repeats(most + 1)) {
                output = output.with(passed(input, most, subtracts, weakSide), ternary::or);
            }
        }
        return output;
    }

    /** The least that comes out where the side is no stronger than {@code most}, and nothing elsewhere. */
    private Signal passed(Signal input, int most, boolean subtracts, Trit where) {
        Signal least =
                subtracts ? input.weakened(most) : Signal.graded(strength -> input.atLeast(Math.max(strength, most)));
        return least.with(Signal.of(where), ternary::and);
    }

    private Signal withReading(Signal behind) {
        int reading = node.traits().reading();
        return reading == Readings.NONE
                ? behind
                : Signal.graded(strength -> strength <= reading ? Trit.YES : behind.atLeast(Power.FULL));
    }
}
