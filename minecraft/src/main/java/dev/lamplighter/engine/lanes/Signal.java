package dev.lamplighter.engine.lanes;

import dev.lamplighter.rules.Power;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;

/**
 * A strength from 0 to 15 in each lane, as a truth for each threshold. So the stronger of two is an or, and dust's loss
 * is a shift. Thresholds that no strength can fall between share their formulas, and cost nothing. Immutable.
 */
public final class Signal {
    private final Trit[] thresholds;

    private Signal(Trit[] thresholds) {
        this.thresholds = thresholds;
    }

    /** 15 or 0. */
    static Signal of(Trit on) {
        return new Signal(new Trit[] {on});
    }

    static Signal constant(int strength) {
        return strength % Power.FULL == 0
                ? of(strength == 0 ? Trit.NO : Trit.YES)
                : graded(threshold -> strength >= threshold ? Trit.YES : Trit.NO);
    }

    /** Given whether it reaches each strength from 1 to 15. */
    static Signal graded(IntFunction<Trit> atLeast) {
        Trit[] thresholds = new Trit[Power.FULL];
        for (int strength = 1; strength <= Power.FULL; strength++) {
            thresholds[strength - 1] = atLeast.apply(strength);
        }
        return new Signal(thresholds);
    }

    /** The strength with these four bits, lowest first. */
    public static Signal ofBits(int[] bits, Logic logic) {
        return graded(strength -> {
            int reaches = Logic.TRUE;
            for (int bit = 0; bit < bits.length; bit++) {
                reaches = (strength >> bit & 1) == 1 ? logic.and(bits[bit], reaches) : logic.or(bits[bit], reaches);
            }
            return Trit.of(reaches);
        });
    }

    /** One of the strength's four bits, in the lanes where it is not {@link #unknown}. */
    public int bit(int index, Logic logic) {
        int bit = Logic.FALSE;
        for (int strength = 1 << index; strength <= Power.FULL; strength += 1 << index) {
            bit = logic.xor(bit, atLeast(strength).surely());
        }
        return bit;
    }

    public int unknown(Logic logic) {
        int unknown = Logic.FALSE;
        for (Trit threshold : thresholds) {
            unknown = logic.or(unknown, logic.xor(threshold.surely(), threshold.possibly()));
        }
        return unknown;
    }

    /** 15 in place of any strength above 0. */
    public Signal onOrOff() {
        return of(on());
    }

    /** Whether it reaches a strength of 1 or more, which may be beyond 15. */
    Trit atLeast(int strength) {
        return strength > Power.FULL ? Trit.NO : thresholds[Math.min(strength, thresholds.length) - 1];
    }

    Trit on() {
        return thresholds[0];
    }

    /** Combines two signals threshold by threshold. */
    Signal with(Signal other, BinaryOperator<Trit> operation) {
        Trit[] combined = new Trit[Math.max(thresholds.length, other.thresholds.length)];
        for (int strength = 1; strength <= combined.length; strength++) {
            combined[strength - 1] = repeats(strength) && other.repeats(strength)
                    ? combined[strength - 2]
                    : operation.apply(atLeast(strength), other.atLeast(strength));
        }
        return new Signal(combined);
    }

    Signal weakened(int loss) {
        return loss == 0 ? this : graded(strength -> atLeast(strength + loss));
    }

    /** Whether a threshold is no different from the one below it. */
    boolean repeats(int strength) {
        return strength > 1 && atLeast(strength).is(atLeast(strength - 1));
    }

    Trit differsFrom(Signal other, Ternary ternary) {
        Signal differences = with(other, ternary::differ);
        Trit any = Trit.NO;
        for (int strength = 1; strength <= differences.thresholds.length; strength++) {
            any = differences.repeats(strength) ? any : ternary.or(any, differences.atLeast(strength));
        }
        return any;
    }
}
