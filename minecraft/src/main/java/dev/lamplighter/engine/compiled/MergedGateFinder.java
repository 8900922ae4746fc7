package dev.lamplighter.engine.compiled;

import dev.lamplighter.circuit.DistinctInts;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NodeKind;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds {@link MergedGates}, working down from each source through the gates that it alone feeds. */
final class MergedGateFinder {
    private static final int NO_FEEDER = 0;

    private final Netlist netlist;
    private final int[] words;
    private final MergedGates merged;

    /** For each gate that could be merged, the one source that feeds it. */
    private final int[] feeders;

    /** For each such gate, what its feeder's turning on adds to its word. */
    private final int[] changes;

    /** For each source, how many gates it alone feeds. */
    private final int[] fedCounts;

    /** A stack of the leaders and lone gates whose receivers have yet to be looked at. None is on it twice. */
    private final int[] waiting;

    private int waitingCount;

    private MergedGateFinder(Netlist netlist, int[] words, MergedGates merged) {
        this.netlist = netlist;
        this.words = words;
        this.merged = merged;
        feeders = new int[words.length];
        changes = new int[words.length];
        fedCounts = new int[words.length];
        waiting = new int[words.length];
    }

    /**
     * @param waves null for each node that is not tabled
     * @param words as at the start
     */
    static MergedGates find(Netlist netlist, PinFeeds feeds, @Nullable SourceWaves[] waves, int[] words) {
        MergedGateFinder finder = new MergedGateFinder(netlist, words, new MergedGates(waves, netlist.size()));
        for (int source = 0; source < waves.length; source++) {
            if (isSimple(waves[source])) {
                finder.noteFed(source, feeds, waves);
            }
        }
        netlist.ticks().forEach(tick -> finder.feeders[tick.node()] = NO_FEEDER);
        for (int source = 0; source < waves.length; source++) {
            if (finder.feeders[source] == NO_FEEDER && isSimple(waves[source])) {
                finder.await(source);
            }
        }
        while (finder.waitingCount > 0) {
            finder.groupReceivers(finder.waiting[--finder.waitingCount]);
        }
        return finder.merged;
    }

    /** Whether a source has one wave for turning on and one for turning off, and otherwise sends nothing. */
    private static boolean isSimple(@Nullable SourceWaves waves) {
        return waves != null && waves.hasNoBranches() && waves.onlyWave(WaveTable.STAYS).length == 0;
    }

    private void noteFed(int source, PinFeeds feeds, @Nullable SourceWaves[] waves) {
        SourceWaves own = Objects.requireNonNull(waves[source]);
        int[] rising = own.onlyWave(WaveTable.TURNS_ON);
        int[] falling = own.onlyWave(WaveTable.TURNS_OFF);
        for (int event : rising) {
            int gate = WaveTable.receiver(event);
            if ((words[gate] & NodeWord.SLOW) == 0
                    && !netlist.node(gate).is(NodeKind.LAMP)
                    && isSimple(waves[gate])
                    && feeds.hasOnly(gate, source)
                    && eventsFor(gate, rising) == 1
                    && eventsFor(gate, falling) == 1) {
                feeders[gate] = source;
                fedCounts[source]++;
                changes[gate] = WaveTable.change(event);
            }
        }
    }

    private static int eventsFor(int receiver, int[] events) {
        int count = 0;
        for (int event : events) {
            count += WaveTable.receiver(event) == receiver ? 1 : 0;
        }
        return count;
    }

    private void await(int node) {
        waiting[waitingCount++] = node;
    }

    private void groupReceivers(int source) {
        if (fedCounts[source] < 2 && !merged.leads(source)) {
            for (int event : merged.wave(source, WaveTable.TURNS_ON)) {
                if (feeders[WaveTable.receiver(event)] == source) {
                    await(WaveTable.receiver(event));
                }
            }
            return;
        }
        int[] rising = merged.events(merged.members(source, WaveTable.TURNS_ON), WaveTable.TURNS_ON);
        int[] falling = merged.events(merged.members(source, WaveTable.TURNS_OFF), WaveTable.TURNS_OFF);
        DistinctInts buckets = new DistinctInts();
        for (int event : rising) {
            int bucket = bucketGroup(event);
            if (buckets.add(bucket)) {
                groupRuns(source, receivers(rising, bucket), receivers(falling, bucket));
            }
        }
    }

    private int bucketGroup(int event) {
        return FanOut.bucketGroup(netlist.node(WaveTable.receiver(event)));
    }

    /** The receivers of some events, in order, that are in one {@link FanOut#bucketGroup}. */
    private int[] receivers(int[] events, int bucket) {
        int[] receivers = new int[events.length];
        int count = 0;
        for (int event : events) {
            if (bucketGroup(event) == bucket) {
                receivers[count++] = WaveTable.receiver(event);
            }
        }
        return Arrays.copyOf(receivers, count);
    }

    private void groupRuns(int source, int[] rising, int[] falling) {
        // The members of the source's own group may tick in any order, so what two of them feed is sure to stay side by
        // side only
        // if nothing else competes with it.
        boolean allAlike = rising.length == falling.length;
        for (int gate : rising) {
            allAlike &= areAlike(gate, rising[0]);
        }
        for (int from = 0, to; from < rising.length; from = to) {
            to = allAlike ? rising.length : endOfRun(rising, from);
            if (feeders[rising[from]] != NO_FEEDER) {
                group(source, Arrays.copyOfRange(rising, from, to), falling);
            }
        }
    }

    private int endOfRun(int[] gates, int from) {
        int first = gates[from];
        int to = from + 1;
        while (to < gates.length && areAlike(gates[to], first) && feeders[gates[to]] == feeders[first]) {
            to++;
        }
        return to;
    }

    private boolean areAlike(int one, int other) {
        return feeders[one] != NO_FEEDER
                && feeders[other] != NO_FEEDER
                && words[one] == words[other]
                && changes[one] == changes[other];
    }

    /** Merges gates that are side by side when their source turns on, if they also are when it turns off. */
    private void group(int source, int[] run, int[] falling) {
        DistinctInts members = new DistinctInts();
        for (int gate : run) {
            members.add(gate);
        }
        int first = 0;
        while (members.indexOf(falling[first]) < 0) {
            first++;
        }
        int[] reverse = Arrays.copyOfRange(falling, first, first + run.length);
        boolean sideBySide = run.length > 1;
        for (int gate : reverse) {
            sideBySide &= members.indexOf(gate) >= 0;
        }
        if (sideBySide) {
            boolean inverts = (NodeWord.level(words[source]) > 0) != (NodeWord.level(words[run[0]]) > 0);
            await(merged.add(inverts ? reverse : run, inverts ? run : reverse));
        } else {
            for (int gate : run) {
                await(gate);
            }
        }
    }
}
