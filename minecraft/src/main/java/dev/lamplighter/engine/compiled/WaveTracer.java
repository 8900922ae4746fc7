package dev.lamplighter.engine.compiled;

import java.util.Arrays;

/**
 * Simulates one change of a source through the dust in its {@link FanOut}, update by update as the game would, and
 * records what each receiver sees and in what order.
 */
final class WaveTracer {
    private final boolean repeats;
    private final int sourcePlace;
    private final int[] losses;
    private final int[][] dustReads;
    private final int[][] updates;
    private final WaveReceiver[] receivers;

    private final int[] levels;
    private int[] context = {};

    // The events recorded so far, in parallel arrays.
    private WaveReceiver[] eventReceivers = new WaveReceiver[16];
    private int[] changes = new int[16];
    private int size;

    /** The same, as they go into the table. */
    private int[] events = new int[16];

    /** For each receiver, the place of its event in the wave that the next ones should be like. */
    private final int[] usualPlaces;

    private long work;

    WaveTracer(FanOut fanOut) {
        repeats = fanOut.repeats;
        sourcePlace = fanOut.dustReads.length;
        levels = new int[sourcePlace + 1];
        losses = fanOut.losses;
        dustReads = fanOut.dustReads;
        updates = fanOut.updates;
        receivers = new WaveReceiver[fanOut.receivers.length];
        usualPlaces = new int[receivers.length];
        Arrays.setAll(receivers, index -> new WaveReceiver(fanOut, index));
    }

    static int strongest(int[] places, int[] levels) {
        int strongest = 0;
        for (int place : places) {
            strongest = Math.max(strongest, levels[place]);
        }
        return strongest;
    }

    /** About how many updates all the traces so far have delivered. */
    long work() {
        return work;
    }

    /**
     * Traces a change from one level to another in one context.
     *
     * @return the number of its wave among some distinct ones, whose events name each receiver by its index
     */
    int trace(int before, int after, int[] against, DistinctArrays waves) {
        context = against;
        size = 0;
        work += levels.length + receivers.length;
        for (WaveReceiver receiver : receivers) {
            receiver.begin(before, after, context);
        }
        if (updates.length > 0 && (before != after || repeats)) {
            for (int place = 0; place < sourcePlace; place++) {
                levels[place] = Math.max(context[place], before - losses[place]);
            }
            levels[sourcePlace] = after;
            send(updates[sourcePlace + ((before > 0) == (after > 0) ? 1 : 0)]);
        }
        for (WaveReceiver receiver : receivers) {
            append(receiver, receiver.finish(), false);
        }
        int count = sortEvents();
        return waves.number(events, 0, count);
    }

    /** Takes a wave as the one that the next ones should be like, wherever their order is free. */
    void imitate(int[] wave) {
        for (int place = 0; place < wave.length; place++) {
            usualPlaces[WaveTable.receiver(wave[place])] = place;
        }
    }

    private void send(int[] places) {
        work += places.length;
        for (int place : places) {
            if (place < sourcePlace) {
                updateDust(place);
            } else {
                WaveReceiver receiver = receivers[place - sourcePlace - 1];
                append(receiver, receiver.changeAtUpdate(levels), receiver.needsEmptyUpdate());
            }
        }
    }

    private void updateDust(int place) {
        // A wave moves every level one way, so dust that has its last level keeps it.
        if (levels[place] == Math.max(context[place], levels[sourcePlace] - losses[place])) {
            return;
        }
        int direct = losses[place] == 0 ? levels[sourcePlace] : 0;
        int level = Math.max(Math.max(context[place], direct), strongest(dustReads[place], levels) - 1);
        if (level != levels[place]) {
            levels[place] = level;
            send(updates[place]);
        }
    }

    private void append(WaveReceiver receiver, int change, boolean evenIfNone) {
        if (change == 0 && !evenIfNone) {
            return;
        }
        if (size == eventReceivers.length) {
            eventReceivers = Arrays.copyOf(eventReceivers, 2 * size);
            changes = Arrays.copyOf(changes, 2 * size);
            events = new int[2 * size];
        }
        eventReceivers[size] = receiver;
        changes[size++] = change;
    }

    /** Sorts the events by bucket group. Only the order within a group matters, so more waves come out equal. Returns how many there are. */
    private int sortEvents() {
        int count = 0;
        for (int first = 0; first < receivers.length; first++) {
            if (first == 0 || receivers[first - 1].bucketGroup != receivers[first].bucketGroup) {
                count = addGroup(receivers[first].bucketGroup, count);
            }
        }
        return count;
    }

    private int addGroup(int bucketGroup, int from) {
        int count = from;
        for (int i = 0; i < size; i++) {
            WaveReceiver receiver = eventReceivers[i];
            if (receiver.bucketGroup == bucketGroup && !receiver.isMasked()) {
                boolean joins =
                        count > 0 && WaveTable.receiver(events[count - 1]) == receiver.index && receiver.joinsEvents();
                int earlier = joins ? WaveTable.change(events[--count]) : 0;
                events[count++] = WaveTable.event(receiver.index, earlier + changes[i]);
            }
        }
        for (int i = 0; i < size; i++) {
            WaveReceiver receiver = eventReceivers[i];
            if (receiver.bucketGroup == bucketGroup && receiver.isMasked()) {
                insertAsUsual(WaveTable.event(receiver.index, changes[i]), from, count++);
            }
        }
        return count;
    }

    private void insertAsUsual(int event, int from, int to) {
        int at = to;
        for (;
                at > from && usualPlaces[WaveTable.receiver(events[at - 1])] > usualPlaces[WaveTable.receiver(event)];
                at--) {
            events[at] = events[at - 1];
        }
        events[at] = event;
    }
}
