package dev.lamplighter.engine;

import dev.lamplighter.netlist.Node;
import dev.lamplighter.netlist.NodeKind;
import dev.lamplighter.netlist.Pin;
import dev.lamplighter.rules.Diodes;
import dev.lamplighter.rules.Power;

/**
 * A node's whole state as one {@code int}, and what a torch, repeater or comparator does in each state.
 *
 * <pre>
 * bits  0-3   its level
 * bits  4-11  its pins: the two strengths if it is analog, else how many feeds of each are on
 * bit   12    a tick is pending; for a bulb, it is powered
 * bits 13-15  the sort of gate
 * bits 16-21  how many of the wheel's buckets ahead its tick goes
 * bit  31     it needs {@link Bystanders}' attention
 * </pre>
 */
final class Word {
    static final int LEVEL = 0xf;
    static final int PINS_SHIFT = 4;
    static final int PINS = 0xff << PINS_SHIFT;
    static final int PENDING_SHIFT = 12;
    static final int PENDING = 1 << PENDING_SHIFT;
    static final int SLOW = 1 << 31;

    /** The most feeds that a back which is not analog can count. */
    static final int MAX_COUNT = 63;

    /** In a {@link #rule}: the {@link Waves#turn} that its tick would make. */
    private static final int TURN_SHIFT = 4;

    /** In a rule: the tick that it asks for goes one priority later, as that of a repeater turning on does. */
    private static final int LATER_SHIFT = 6;

    /** In a rule, its sign: its tick has a sequel, as a torch may burn out and a repeater must end a short pulse. */
    private static final int SEQUEL = 1 << 15;

    private static final int GATE_SHIFT = 13;
    private static final int BUCKETS_SHIFT = 16;

    private enum Gate {
        NONE,
        TORCH,
        REPEATER,
        REPEATER_FEEDING_DIODE,
        COMPARE,
        SUBTRACT
    }

    private static final short[] RULES = rules();

    private Word() {}

    /** The word of a node at the start, without its pins. */
    static int of(Node node) {
        Gate gate = gate(node);
        int buckets = gate == Gate.NONE ? 0 : Wheel.bucketsAhead(node.delay(), firstPriority(node));
        return node.level() | gate.ordinal() << GATE_SHIFT | buckets << BUCKETS_SHIFT;
    }

    /** The earliest priority that an update can give a node's tick. */
    static int firstPriority(Node node) {
        boolean feedsDiode = node.traits().feedsDiode();
        return switch (node.kind()) {
            case REPEATER -> Diodes.priority(false, feedsDiode, true);
            case COMPARATOR -> Diodes.priority(true, feedsDiode, true);
            default -> 0;
        };
    }

    /** What one step of a pin's strength, or one more feed that is on, adds to a word. */
    static int unit(NodeKind kind, Pin pin) {
        return 1 << (pin == Pin.BACK ? PINS_SHIFT : kind.isAnalog() ? 8 : 10);
    }

    /** Whether any feed is on at a back that is not analog. */
    static boolean isFed(int word) {
        return (word & MAX_COUNT << PINS_SHIFT) != 0;
    }

    static int back(int word) {
        return word >> PINS_SHIFT & LEVEL;
    }

    static int side(int word) {
        return word >> 8 & LEVEL;
    }

    static int withLevel(int word, int level) {
        return (word & ~LEVEL) | level;
    }

    /** How many buckets ahead a gate's tick goes, give or take whole turns of the wheel. */
    static int bucketsAhead(int word, int rule) {
        return (word >> BUCKETS_SHIFT) + (rule >> LATER_SHIFT & 1);
    }

    static int turn(int rule) {
        return rule >> TURN_SHIFT & (Waves.LINKS - 1);
    }

    /**
     * What a gate does in this state. The {@link #LEVEL} is that which its tick would give it, and {@link #PENDING} says
     * that an update makes it ask for one.
     */
    static int rule(int word) {
        return RULES[word & 0xffff];
    }

    private static Gate gate(Node node) {
        return switch (node.kind()) {
            case TORCH -> Gate.TORCH;
            case REPEATER -> node.traits().feedsDiode() ? Gate.REPEATER_FEEDING_DIODE : Gate.REPEATER;
            case COMPARATOR -> node.part().subtracts() ? Gate.SUBTRACT : Gate.COMPARE;
            default -> Gate.NONE;
        };
    }

    private static short[] rules() {
        short[] rules = new short[1 << BUCKETS_SHIFT];
        for (Gate gate : Gate.values()) {
            for (int word = 0; word < PENDING && gate != Gate.NONE; word++) {
                int rule = rule(gate, word);
                rule |= Waves.turn(word & LEVEL, rule & LEVEL) << TURN_SHIFT;
                rules[gate.ordinal() << GATE_SHIFT | word] = (short) rule;
                rules[gate.ordinal() << GATE_SHIFT | PENDING | word] = (short) (rule & ~PENDING);
            }
        }
        return rules;
    }

    private static int rule(Gate gate, int word) {
        int level = word & LEVEL;
        boolean fed = isFed(word);
        return switch (gate) {
            case TORCH -> towards(fed ? 0 : Power.FULL, level) | (fed && level > 0 ? SEQUEL : 0);
            case REPEATER, REPEATER_FEEDING_DIODE -> repeater(gate == Gate.REPEATER_FEEDING_DIODE, word);
            default -> towards(Diodes.compare(gate == Gate.SUBTRACT, back(word), side(word)), level);
        };
    }

    /** Once its tick has come, a repeater that is off turns on even if its input has gone. */
    private static int repeater(boolean feedsDiode, int word) {
        int level = word & LEVEL;
        boolean locked = word >= unit(NodeKind.REPEATER, Pin.SIDE);
        if (locked) {
            return level;
        }
        if (level == 0 && !isFed(word)) {
            return Power.FULL | SEQUEL;
        }
        int later = Diodes.priority(false, feedsDiode, level > 0) - Diodes.priority(false, feedsDiode, true);
        return towards(isFed(word) ? Power.FULL : 0, level) | later << LATER_SHIFT;
    }

    private static int towards(int wanted, int level) {
        return wanted | (wanted == level ? 0 : PENDING);
    }
}
