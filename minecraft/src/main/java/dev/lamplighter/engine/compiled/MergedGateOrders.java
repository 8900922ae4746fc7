package dev.lamplighter.engine.compiled;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The groups of {@link MergedGates} in one run that wait for a tick in an unusual order. That begins when a group asks for a
 * tick itself, to end a short pulse or after burning out: it then stands in the order of its last transition, not of its
 * next. It passes that order on to the groups that it wakes. Such groups are marked {@link NodeWord#SLOW}.
 */
final class MergedGateOrders {
    /** By leader. The arrays are never written. */
    final NavigableMap<Integer, int[]> unusual = new TreeMap<>();

    private final MergedGates merged;
    private final TickExecutor executor;
    private final StateArray state;

    MergedGateOrders(MergedGates merged, TickExecutor executor) {
        this.merged = merged;
        this.executor = executor;
        state = executor.state;
    }

    /** The order in which a group's members now tick, if it is not the usual one. It is then forgotten. */
    int @Nullable [] take(int gate) {
        return unusual.isEmpty() ? null : unusual.remove(gate);
    }

    /** As {@link TickExecutor#set}, with the members' waves in a given order. */
    void set(int leader, int level, int[] order) {
        int transition = WaveTable.transition(state.level(leader), level);
        state.setWord(leader, NodeWord.withLevel(state.word(leader), level));
        Map<Integer, IntStream.Builder> woken = new HashMap<>();
        int[] events = merged.events(order, transition);
        for (int event : events) {
            int receiver = WaveTable.receiver(event);
            if (merged.leads(merged.leader(receiver)) && !NodeWord.isPending(state.word(merged.leader(receiver)))) {
                woken.computeIfAbsent(merged.leader(receiver), unused -> IntStream.builder())
                        .add(receiver);
            }
        }
        for (int event : events) {
            if (merged.leader(WaveTable.receiver(event)) == WaveTable.receiver(event)) {
                executor.deliver(event);
            }
        }
        woken.forEach((group, members) -> note(group, members.build().toArray()));
    }

    /** Notes that a gate which has just ticked, in an order from {@link #take}, has asked for another tick. */
    void keepOrder(int gate, int @Nullable [] order) {
        if (merged.leads(gate)) {
            note(
                    gate,
                    order == null
                            ? merged.members(gate, state.level(gate) > 0 ? WaveTable.TURNS_ON : WaveTable.TURNS_OFF)
                            : order);
        }
    }

    private void note(int leader, int[] order) {
        int word = state.word(leader);
        int[] usual = merged.members(leader, NodeWord.level(word) > 0 ? WaveTable.TURNS_OFF : WaveTable.TURNS_ON);
        if (NodeWord.isPending(word) && !Arrays.equals(order, usual)) {
            unusual.put(leader, order);
            state.setWord(leader, word | NodeWord.SLOW);
        }
    }
}
