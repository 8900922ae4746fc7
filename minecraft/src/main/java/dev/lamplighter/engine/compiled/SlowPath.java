package dev.lamplighter.engine.compiled;

import dev.lamplighter.block.Power;
import dev.lamplighter.block.signal.Repeater;
import dev.lamplighter.block.signal.Torch;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.circuit.netlist.InitialTick;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.NodeKind;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Runs all that the {@link InnerLoop} leaves out: nodes that are not gates, untabled dust, torches near burnout,
 * repeaters that lengthen a pulse, and merged gates in an unusual order. The rules are those of each node's
 * {@link NetlistNode#gate}.
 */
final class SlowPath {
    /** In a comparator's word: it was saved on with no output, or off with one. Only its tick sets that right. */
    private static final int INCONSISTENT = 1 << 30;

    private final CompiledCircuit circuit;
    private final TickExecutor executor;
    private final NetlistNode[] nodes;
    private final StateArray state;
    private final TimingWheel wheel;
    private final BurnoutCounter burnouts;

    /** The senders in an untabled wave, each with how many of its updates it has sent. Dust can chain without limit. */
    private int[] stack = new int[64];

    /** Told of each node that may have changed, before its updates are sent. */
    IntConsumer listener = node -> {};

    /** See {@link ExternalNodes}. */
    IntConsumer externalListener = id -> {};

    SlowPath(CompiledCircuit circuit, TickExecutor executor) {
        this.circuit = circuit;
        this.executor = executor;
        nodes = circuit.netlist.nodes().subList(0, circuit.words.length).toArray(NetlistNode[]::new);
        state = executor.state;
        burnouts = executor.burnouts;
        wheel = executor.wheel;
        for (InitialTick tick : circuit.netlist.ticks()) {
            wheel.add(tick.node(), tick.delay(), tick.priority());
            boolean provisional = GateWordTable.requestsProvisionally(nodes[tick.node()].kind());
            state.setWord(tick.node(), state.word(tick.node()) | (provisional ? NodeWord.CONFIRMED : NodeWord.PENDING));
        }
        wheel.fileRequests();
    }

    /** Adds to a starting word what only this class knows of. A guard's level is whether it was fed. */
    static int starting(NetlistNode node, int word) {
        return switch (node.kind()) {
            case COMPARATOR -> node.part().isOn() == node.part().stored() > 0 ? word : word | INCONSISTENT;
            case TOGGLE -> node.part().isOn() ? word | NodeWord.PENDING : word;
            case GUARD -> NodeWord.withLevel(word, levelIf(NodeWord.isFed(word)));
            default -> word;
        };
    }

    static boolean isInconsistent(int word) {
        return (word & INCONSISTENT) != 0;
    }

    void press(int button) {
        if (!isOn(button)) {
            executor.set(button, Power.FULL);
            requestUnlessPending(button, nodes[button].delay(), 0);
        }
    }

    void tick(int node) {
        int waited = nodes[node].is(NodeKind.BUTTON) ? NodeWord.PENDING : NodeWord.CONFIRMED;
        state.setWord(node, state.word(node) & ~waited);
        switch (nodes[node].kind()) {
            case OBSERVER -> executor.set(node, levelIf(!isOn(node)));
            case BUTTON -> setIfChanged(node, 0);
            case EXTERNAL -> externalListener.accept(nodes[node].externalId());
            case LAMP -> setIfChanged(node, nodes[node].gate().afterTick(state.level(node), back(node), 0));
            default -> tickGate(node);
        }
    }

    private void tickGate(int number) {
        NetlistNode node = nodes[number];
        int word = state.word(number) & ~NodeWord.PENDING;
        int outcome = GateWordTable.outcome(word);
        int level = NodeWord.level(GateWordTable.wordAfter(outcome));
        int stored = isInconsistent(word) ? node.part().stored() : NodeWord.level(word);
        boolean torch = node.is(NodeKind.TORCH);
        int[] order = executor.mergedOrders.take(number);
        boolean fastAgain = circuit.isFast(number) && (!torch || burnouts.isClearOfBurnout(number));
        state.setWord(number, fastAgain ? word & ~NodeWord.SLOW : word);
        boolean burntOut = torch && level > 0 && burnouts.isBurntOut(number);
        if (burntOut || (level == stored && !node.traits().repeats())) {
            return;
        }
        if (isInconsistent(word)) {
            state.setWord(number, NodeWord.withLevel(word & ~INCONSISTENT, level));
            send(number, levelIf(node.part().isOn()));
        } else if (order == null) {
            executor.set(number, level);
        } else {
            executor.mergedOrders.set(number, level, order);
        }
        if (outcome < 0) {
            requestUnlessPending(number, node.delay(), Repeater.TURN_OFF_PRIORITY);
        } else if (GateWordTable.turnedOff(outcome) == 1) {
            burnouts.count(number);
            if (burnouts.isBurntOut(number)) {
                requestUnlessPending(number, Torch.BURNT_OUT_FOR, 0);
            }
        }
        executor.mergedOrders.keepOrder(number, order);
    }

    /** Sends a node's updates one by one, depth first, given the level that it had. */
    void send(int source, int before) {
        listener.accept(source);
        // A comparator's strength is no part of its block state, so a change of that alone sends no shape update.
        boolean shapes = !nodes[source].is(NodeKind.COMPARATOR) || (before > 0) != isOn(source);
        for (int update : nodes[source].updates()) {
            if (update == source && nodes[source].is(NodeKind.OBSERVER)) {
                requestProvisionallyIf(isOn(source), source);
            } else if ((update >= 0 || shapes) && rereadAndUpdate(NetlistNode.receiver(update))) {
                sendFrom(NetlistNode.receiver(update));
            }
        }
    }

    private void sendFrom(int first) {
        int top = push(-2, first);
        while (top >= 0) {
            int[] updates = nodes[stack[top]].updates();
            if (stack[top + 1] == updates.length) {
                top -= 2;
                continue;
            }
            int receiver = NetlistNode.receiver(updates[stack[top + 1]++]);
            top = rereadAndUpdate(receiver) ? push(top, receiver) : top;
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

    /**
     * Reads a node's pins again and updates it. Tabled dust and merged gates that do not lead have no state, and no
     * untabled wave can change them.
     */
    private boolean rereadAndUpdate(int node) {
        if (node >= nodes.length
                || circuit.merged.leader(node) != node
                || (nodes[node].is(NodeKind.DUST) && !circuit.isUntabled(node))) {
            return false;
        }
        state.setWord(node, (state.word(node) & ~NodeWord.PINS) | circuit.pins(node, state));
        boolean changed = update(node);
        if (changed) {
            listener.accept(node);
        }
        return changed;
    }

    /** Updates a node whose pins are up to date, and returns whether it changed at once. */
    boolean update(int number) {
        int word = state.word(number);
        boolean fed = NodeWord.isFed(word);
        NetlistNode node = nodes[number];
        switch (node.kind()) {
            case DUST -> {
                int otherDust = NodeWord.strength(word, NodeKind.DUST, InputPin.SIDE);
                state.setWord(number, NodeWord.withLevel(word, Math.max(back(number), otherDust - 1)));
            }
            case FOLLOWER, TOGGLE -> {
                int level = node.gate().afterUpdate(NodeWord.level(word), NodeWord.isPending(word), back(number));
                int remembered = fed && node.is(NodeKind.TOGGLE) ? NodeWord.PENDING : 0;
                state.setWord(number, NodeWord.withLevel(word & ~NodeWord.PENDING, level) | remembered);
            }
            case LAMP -> {
                executor.update(number);
                return state.level(number) != NodeWord.level(word);
            }
            case OBSERVER -> {
                requestProvisionallyIf(!isOn(number), number);
                return false;
            }
            case EXTERNAL -> {
                state.setWord(
                        number,
                        NodeWord.withLevel(word, PinFeeds.strongest(circuit.feeds.of(number, InputPin.BACK), state)));
                externalListener.accept(node.externalId());
                return false;
            }
            case GUARD -> {
                if (node.traits().stale() || fed != isOn(number)) {
                    throw InexactException.tripped(node, wheel.now());
                }
            }
            default -> {
                updateGate(number, word);
                return false;
            }
        }
        return state.word(number) != word;
    }

    private void updateGate(int node, int word) {
        if (isInconsistent(word)) {
            requestUnlessPending(node, nodes[node].delay(), GateWordTable.firstPriority(nodes[node]));
        } else {
            executor.update(node);
        }
    }

    private void requestProvisionallyIf(boolean wanted, int observer) {
        if (wanted) {
            wheel.addProvisional(observer, nodes[observer].delay());
        }
    }

    private void requestUnlessPending(int node, int delay, int priority) {
        if (!NodeWord.isPending(state.word(node))) {
            state.setWord(node, state.word(node) | NodeWord.PENDING);
            wheel.add(node, delay, priority);
        }
    }

    private void setIfChanged(int node, int level) {
        if (level != state.level(node)) {
            executor.set(node, level);
        }
    }

    private int back(int node) {
        return NodeWord.strength(state.word(node), nodes[node].kind(), InputPin.BACK);
    }

    private boolean isOn(int node) {
        return state.level(node) > 0;
    }

    private static int levelIf(boolean on) {
        return on ? Power.FULL : 0;
    }
}
