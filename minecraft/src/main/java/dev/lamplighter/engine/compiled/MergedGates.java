package dev.lamplighter.engine.compiled;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The groups of gates that run as one. A group's <i>members</i> are like gates that one source alone feeds, and that its waves reach
 * one straight after another. They always have the same state and stand side by side in the schedule, so one of them,
 * the <i>leader</i>, can stand for all, and send all of their waves in a row. No order is lost. What a group alone feeds
 * can be merged in turn, so a whole tree of repeaters becomes one line.
 *
 * <p>A group's members tick in the order in which they were woken, which usually depends only on whether they turn on
 * or off. {@link MergedGateOrders} has the exceptions.
 */
final class MergedGates {
    private final @Nullable SourceWaves[] waves;
    private final int[] leaders;

    /** For each leader, by the transition that it is about to make: its group, in the usual order. */
    private final int[] @Nullable [][] groups;

    /** Starts with none. */
    MergedGates(@Nullable SourceWaves[] waves, int nodes) {
        this.waves = waves;
        groups = new int[nodes][][];
        leaders = new int[nodes];
        Arrays.setAll(leaders, node -> node);
    }

    /** Adds a group, and returns its leader. */
    int add(int[] turningOn, int[] turningOff) {
        int leader = turningOn[0];
        for (int member : turningOn) {
            leaders[member] = leader;
        }
        groups[leader] = new int[][] {turningOn, turningOn, turningOff};
        return leader;
    }

    /** The node that has a node's state, which for most is the node itself. */
    int leader(int node) {
        return leaders[node];
    }

    boolean leads(int node) {
        return groups[node] != null;
    }

    /** The gates that a node stands for, in the order in which they usually make a transition. */
    int[] members(int node, int transition) {
        int[][] orders = groups[node];
        return orders == null ? new int[] {node} : orders[transition];
    }

    /** The events of a source that has just one wave for a transition. */
    int[] wave(int source, int transition) {
        return Objects.requireNonNull(waves[source]).onlyWave(transition);
    }

    /** The events of some such sources, one after another. */
    int[] events(int[] sources, int transition) {
        int[][] each = new int[sources.length][];
        int count = 0;
        for (int i = 0; i < each.length; i++) {
            each[i] = wave(sources[i], transition);
            count += each[i].length;
        }
        int[] events = new int[count];
        for (int i = each.length - 1; i >= 0; i--) {
            count -= each[i].length;
            System.arraycopy(each[i], 0, events, count, each[i].length);
        }
        return events;
    }

    /** The wave of a node and of its group, without the events for members that do not lead. */
    int[] mergedWave(int node, int transition) {
        int[] events = leads(node) ? events(members(node, transition), transition) : wave(node, transition);
        int count = 0;
        for (int event : events) {
            if (leader(WaveTable.receiver(event)) == WaveTable.receiver(event)) {
                events[count++] = event;
            }
        }
        return count == events.length ? events : Arrays.copyOf(events, count);
    }
}
