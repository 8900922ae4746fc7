package dev.lamplighter.engine;

import dev.lamplighter.netlist.InexactException;
import dev.lamplighter.netlist.Node;
import dev.lamplighter.netlist.NodeKind;
import dev.lamplighter.netlist.Tick;
import dev.lamplighter.rules.Power;
import dev.lamplighter.rules.Timings;
import java.util.Arrays;

/** All that a {@link Machine}'s inner loop leaves out: the nodes that are not gates, live nets, and rare turns. */
final class Bystanders {
    /** In a comparator's word: it is as saved, on with no output or off with one. Only its tick can mend that. */
    private static final int TORN = 1 << 30;

    /** A bit for each game tick that counts towards burnout. */
    private static final long WINDOW = (1L << (Timings.BURNOUT_WINDOW + 1)) - 1;

    /**
     * For a torch, when it last turned off, and a bit for each game tick before that in which it did. For a lamp, an
     * observer or a button, when its latest tick is due: unlike a gate, it may ask again once that time has come.
     */
    final long[] clocks;

    private final Program program;
    private final Machine machine;
    private final Node[] nodes;
    private final int[] words;
    private final Wheel wheel;

    /** The senders of a live wave, each with how many of its updates it has sent. Dust can chain without limit. */
    private int[] stack = new int[64];

    Bystanders(Program program, Machine machine) {
        this.program = program;
        this.machine = machine;
        nodes = program.netlist.nodes().toArray(Node[]::new);
        words = machine.words;
        wheel = machine.wheel;
        clocks = new long[program.clockCount];
        for (Tick tick : program.netlist.ticks()) {
            wheel.add(tick.node(), tick.delay(), tick.priority());
            if (clocksOf(nodes[tick.node()].kind()) == 1) {
                clocks[program.clocks[tick.node()]] = tick.delay();
            } else {
                words[tick.node()] |= Word.PENDING;
            }
        }
    }

    static int clocksOf(NodeKind kind) {
        return switch (kind) {
            case TORCH -> 2;
            case LAMP, OBSERVER, BUTTON -> 1;
            default -> 0;
        };
    }

    /** Adds to a starting word what only this class knows of. A guard's level is whether it was fed. */
    static int starting(Node node, int word) {
        return switch (node.kind()) {
            case COMPARATOR -> node.part().isOn() == node.part().stored() > 0 ? word : word | TORN;
            case BULB -> node.part().isOn() ? word | Word.PENDING : word;
            case GUARD -> Word.withLevel(word, levelIf(Word.isFed(word)));
            default -> word;
        };
    }

    static boolean isTorn(int word) {
        return (word & TORN) != 0;
    }

    void press(int button) {
        if (!isOn(button)) {
            machine.set(button, Power.FULL);
            ask(button);
        }
    }

    void tick(int node) {
        switch (nodes[node].kind()) {
            case OBSERVER -> machine.set(node, levelIf(!isOn(node)));
            case LAMP, BUTTON -> {
                if (isOn(node) && !Word.isFed(words[node])) {
                    machine.set(node, 0);
                }
            }
            default -> tickGate(node);
        }
    }

    private void tickGate(int number) {
        Node node = nodes[number];
        int word = words[number] & ~Word.PENDING;
        words[number] = word;
        int rule = Word.rule(word);
        int level = rule & Word.LEVEL;
        int stored = isTorn(word) ? node.part().stored() : word & Word.LEVEL;
        boolean heldOut = node.is(NodeKind.TORCH) && level > 0 && isBurntOut(number);
        if (heldOut || (level == stored && !node.traits().repeats())) {
            return;
        }
        if (isTorn(word)) {
            words[number] = Word.withLevel(word & ~TORN, level);
            send(number, levelIf(node.part().isOn()));
        } else {
            machine.set(number, level);
        }
        if (rule < 0) {
            sequel(number);
        }
    }

    /** Follows a torch's turning off, or a repeater's turning on with its input gone. */
    void sequel(int node) {
        if (isOn(node)) {
            askUnlessPending(node, nodes[node].delay(), Timings.TURN_OFF_PRIORITY);
            return;
        }
        int clock = program.clocks[node];
        long history = recentTurnOffs(clock) | 1;
        clocks[clock] = wheel.now();
        clocks[clock + 1] = history;
        if (Long.bitCount(history) >= Timings.BURNOUT_LIMIT) {
            askUnlessPending(node, Timings.BURNT_OUT_FOR, 0);
        }
    }

    private boolean isBurntOut(int torch) {
        return Long.bitCount(recentTurnOffs(program.clocks[torch])) >= Timings.BURNOUT_LIMIT;
    }

    private long recentTurnOffs(int clock) {
        return clocks[clock + 1] << Math.min(wheel.now() - clocks[clock], Long.SIZE - 1) & WINDOW;
    }

    /** Sends a node's updates one by one, depth first, given the level that it had. */
    void send(int source, int before) {
        // A comparator's strength is no part of its block state, so a change of that alone sends no shape update.
        boolean shapes = !nodes[source].is(NodeKind.COMPARATOR) || (before > 0) != isOn(source);
        for (int update : nodes[source].updates()) {
            if (update == source && nodes[source].is(NodeKind.OBSERVER)) {
                askIf(isOn(source), source);
            } else if ((update >= 0 || shapes) && refresh(Node.receiver(update))) {
                relay(Node.receiver(update));
            }
        }
    }

    private void relay(int first) {
        int top = push(-2, first);
        while (top >= 0) {
            int[] updates = nodes[stack[top]].updates();
            if (stack[top + 1] == updates.length) {
                top -= 2;
                continue;
            }
            int receiver = Node.receiver(updates[stack[top + 1]++]);
            top = refresh(receiver) ? push(top, receiver) : top;
        }
    }

    private int push(int top, int node) {
        if (top + 2 == stack.length) {
            stack = Arrays.copyOf(stack, 2 * stack.length);
        }
        stack[top + 2] = node;
        stack[top + 3] = 0;
        return top + 2;
    }

    /** Reads a node's pins again and updates it. Dust that is tabled has no state, and no live wave can move it. */
    private boolean refresh(int node) {
        if (words[node] >= 0 && nodes[node].is(NodeKind.DUST)) {
            return false;
        }
        words[node] = (words[node] & ~Word.PINS) | program.taps.pins(node, words);
        return hear(node);
    }

    /** Updates a node whose pins are up to date, and returns whether it changed at once. */
    boolean hear(int number) {
        int word = words[number];
        boolean fed = Word.isFed(word);
        Node node = nodes[number];
        switch (node.kind()) {
            case DUST -> words[number] = Word.withLevel(word, Math.max(Word.back(word), Word.side(word) - 1));
            case FOLLOWER -> words[number] = Word.withLevel(word, levelIf(fed));
            case LAMP -> {
                askIf(isOn(number) && !fed, number);
                words[number] = word | levelIf(fed);
            }
            case BULB -> {
                if (fed != ((word & Word.PENDING) != 0)) {
                    words[number] = word ^ Word.PENDING ^ levelIf(fed);
                }
            }
            case OBSERVER -> askIf(!isOn(number), number);
            case GUARD -> {
                if (node.traits().stale() || fed != isOn(number)) {
                    throw InexactException.tripped(node, wheel.now());
                }
            }
            default -> {
                hearGate(number, word);
                return false;
            }
        }
        return words[number] != word;
    }

    private void hearGate(int node, int word) {
        if (isTorn(word)) {
            askUnlessPending(node, nodes[node].delay(), Word.firstPriority(nodes[node]));
        } else {
            machine.update(node, word);
        }
    }

    private void askIf(boolean wanted, int node) {
        if (wanted) {
            ask(node);
        }
    }

    private void ask(int node) {
        int clock = program.clocks[node];
        if (clocks[clock] <= wheel.now()) {
            clocks[clock] = wheel.now() + nodes[node].delay();
            wheel.add(node, nodes[node].delay(), 0);
        }
    }

    private void askUnlessPending(int gate, int delay, int priority) {
        if ((words[gate] & Word.PENDING) == 0) {
            words[gate] |= Word.PENDING;
            wheel.add(gate, delay, priority);
        }
    }

    private boolean isOn(int node) {
        return (words[node] & Word.LEVEL) != 0;
    }

    private static int levelIf(boolean on) {
        return on ? Power.FULL : 0;
    }
}
