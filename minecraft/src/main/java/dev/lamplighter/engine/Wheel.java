package dev.lamplighter.engine;

import dev.lamplighter.netlist.Netlist;
import dev.lamplighter.netlist.Node;
import dev.lamplighter.netlist.NodeKind;
import java.util.Arrays;

/**
 * The scheduled ticks, and the time. Each of the next 16 game ticks has a bucket for each of four priorities, and a
 * bucket keeps the order of asking. One {@code long} tells which are in use, so idle ticks cost nothing. The few ticks
 * that are further off wait in a list, and enter the wheel just before any other could be asked for the same time.
 */
final class Wheel {
    static final int LAST_BUCKET = Long.SIZE - 1;
    static final int NO_BUCKET = -1;

    private static final int PRIORITIES = 4;

    /** One more than the longest delay of a gate. */
    private static final int REACH = 9;

    /** The buckets, end to end. */
    final int[] nodes;

    private final int[] starts;
    private final int[] ends;
    private long used;
    private long now;

    // The far ticks in two columns, soonest first: when, as the bucket of a wheel without end, and who.
    private long[] farBuckets = new long[4];
    private int[] farNodes = new int[4];
    private int far;

    /** The last game tick that can run before a far one must enter the wheel. */
    private long horizon = Long.MAX_VALUE;

    /** A wheel with room for every node that can ask for a priority, and one to spare for {@link #addIf}. */
    Wheel(Netlist netlist) {
        int[] room = new int[PRIORITIES];
        Arrays.fill(room, netlist.ticks().size() + 1);
        for (Node node : netlist.nodes()) {
            if (node.is(NodeKind.REPEATER)) {
                room[1]++;
                room[node.traits().feedsDiode() ? 0 : 2]++;
            } else if (node.kind().ticks()) {
                room[bucketsAhead(0, Word.firstPriority(node))]++;
            }
        }
        starts = new int[Long.SIZE + 1];
        for (int bucket = 0; bucket <= LAST_BUCKET; bucket++) {
            starts[bucket + 1] = starts[bucket] + room[bucket % PRIORITIES];
        }
        ends = Arrays.copyOf(starts, Long.SIZE);
        nodes = new int[starts[Long.SIZE]];
    }

    /** The time and every waiting tick, in little space. */
    static final class Saved {
        private final long now;
        private final long[] buckets;
        private final int[] nodes;

        private Saved(long now, int size) {
            this.now = now;
            buckets = new long[size];
            nodes = new int[size];
        }

        long now() {
            return now;
        }
    }

    /** Counts from the first bucket of the present game tick. */
    static int bucketsAhead(int delay, int priority) {
        return delay * PRIORITIES + priority + PRIORITIES - 1;
    }

    long now() {
        return now;
    }

    boolean isEmpty() {
        return used == 0 && far == 0;
    }

    /** Adds a gate's tick if {@code wanted} is 1 and not if it is 0, with no branch to mispredict. */
    void addIf(int wanted, int node, int bucketsAhead) {
        int bucket = ((int) now * PRIORITIES + bucketsAhead) & LAST_BUCKET;
        int end = ends[bucket];
        nodes[end] = node;
        ends[bucket] = end + wanted;
        used |= (long) wanted << bucket;
    }

    void add(int node, int delay, int priority) {
        add(node, (now + delay) * PRIORITIES + bucketsAhead(0, priority));
    }

    private void add(int node, long endlessBucket) {
        if (endlessBucket / PRIORITIES - now <= REACH) {
            addIf(1, node, (int) (endlessBucket - now * PRIORITIES));
            return;
        }
        if (far == farNodes.length) {
            farBuckets = Arrays.copyOf(farBuckets, 2 * far);
            farNodes = Arrays.copyOf(farNodes, 2 * far);
        }
        int slot = far++;
        for (; slot > 0 && farBuckets[slot - 1] > endlessBucket; slot--) {
            farBuckets[slot] = farBuckets[slot - 1];
            farNodes[slot] = farNodes[slot - 1];
        }
        farBuckets[slot] = endlessBucket;
        farNodes[slot] = node;
        horizon = farBuckets[0] / PRIORITIES - REACH;
    }

    /** Moves on to the next bucket in use, or to {@code until} and returns {@link #NO_BUCKET} if that comes first. */
    int next(long until) {
        while (true) {
            int first = (int) now * PRIORITIES;
            int ahead = Long.numberOfTrailingZeros(Long.rotateRight(used, first));
            long due = now + (ahead >> 2);
            if (used != 0 && due <= Math.min(until, horizon)) {
                now = due;
                return (first + ahead) & LAST_BUCKET;
            }
            if (until < horizon) {
                now = until;
                return NO_BUCKET;
            }
            now = horizon;
            bringNear();
        }
    }

    int start(int bucket) {
        return starts[bucket];
    }

    /** Empties a bucket, and returns where its nodes end. They stay readable, as no delay is a whole turn. */
    int take(int bucket) {
        int end = ends[bucket];
        ends[bucket] = starts[bucket];
        used &= ~(1L << bucket);
        return end;
    }

    private void bringNear() {
        int count = 0;
        for (; count < far && farBuckets[count] / PRIORITIES - now <= REACH; count++) {
            add(farNodes[count], farBuckets[count]);
        }
        far -= count;
        System.arraycopy(farBuckets, count, farBuckets, 0, far);
        System.arraycopy(farNodes, count, farNodes, 0, far);
        horizon = far == 0 ? Long.MAX_VALUE : farBuckets[0] / PRIORITIES - REACH;
    }

    Saved save() {
        int size = far;
        for (int bucket = 0; bucket <= LAST_BUCKET; bucket++) {
            size += ends[bucket] - starts[bucket];
        }
        Saved saved = new Saved(now, size);
        System.arraycopy(farBuckets, 0, saved.buckets, 0, far);
        System.arraycopy(farNodes, 0, saved.nodes, 0, far);
        int count = far;
        for (long endless = now * PRIORITIES; count < size; endless++) {
            int bucket = (int) endless & LAST_BUCKET;
            for (int i = starts[bucket]; i < ends[bucket]; i++) {
                saved.buckets[count] = endless;
                saved.nodes[count++] = nodes[i];
            }
        }
        return saved;
    }

    void restore(Saved saved) {
        System.arraycopy(starts, 0, ends, 0, ends.length);
        used = 0;
        far = 0;
        horizon = Long.MAX_VALUE;
        now = saved.now;
        for (int i = 0; i < saved.nodes.length; i++) {
            add(saved.nodes[i], saved.buckets[i]);
        }
    }
}
