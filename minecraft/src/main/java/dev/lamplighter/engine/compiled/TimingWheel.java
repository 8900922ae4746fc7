package dev.lamplighter.engine.compiled;

import dev.lamplighter.circuit.netlist.InitialTick;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The scheduled ticks, and the time. Each of the next 16 game ticks has a bucket for each of four priorities. A bucket
 * is a list in order of request, linked through the {@link StateArray}. One {@code long} tells which buckets are in
 * use, so idle ticks cost nothing.
 *
 * <p>A request is at first only appended to a list, and is filed in its bucket once the game tick is over. That keeps
 * the inner loop short, and frees a node's link before it is needed again. The few ticks that are further off wait
 * among the {@link FarTicks}, and enter the wheel just before any other could be requested for the same time.
 */
final class TimingWheel {
    static final int BUCKETS = Long.SIZE;

    /** The longest delay of a gate, in game ticks. */
    static final int LONGEST_DELAY = 8;

    /** Ends a list. It is the address of a constant. */
    static final int END = 0;

    private static final int PRIORITIES = 4;
    private static final int HORIZON = LONGEST_DELAY + 1;
    private static final int PROVISIONAL = BUCKETS << NodeWord.REQUEST_SHIFT;

    private final StateArray state;

    /** For each bucket, the address of its last node, or its own if it is empty. */
    private final int[] tails = new int[BUCKETS];

    private final FarTicks far = new FarTicks();
    private long used;
    private long now;

    /** A copy of all of a wheel that is not in the {@link StateArray}. */
    static final class Saved {
        final long now;
        private final long used;
        private final int[] tails;
        private final FarTicks far = new FarTicks();

        private Saved(TimingWheel wheel) {
            now = wheel.now;
            used = wheel.used;
            tails = wheel.tails.clone();
            far.copy(wheel.far);
        }
    }

    TimingWheel(StateArray state, long now) {
        this.now = now;
        this.state = state;
        Arrays.setAll(tails, this::head);
    }

    /** Counts from the first bucket of the present game tick. */
    static int bucketsAhead(int delay, int priority) {
        return delay * PRIORITIES + priority + PRIORITIES - 1;
    }

    /** A request for a tick, as the bits of a {@link NodeWord}. */
    static int request(int delay, int priority) {
        return bucketsAhead(delay, priority) << NodeWord.REQUEST_SHIFT;
    }

    /**
     * The request of a lamp or an observer. The game lets these request a new tick as soon as the game tick of their
     * last one has begun, where other gates wait until it has run. So their requests are provisional: when the game
     * tick is over, one is dropped if the node still has a tick waiting, and is otherwise confirmed.
     */
    static int provisionalRequest(int delay) {
        return request(delay, 0) | PROVISIONAL | NodeWord.PENDING;
    }

    long now() {
        return now;
    }

    boolean isEmpty() {
        return used == 0 && state.ints[StateArray.REQUESTS_END] == state.requests && far.isEmpty();
    }

    /** Schedules a node that has no tick waiting. */
    void add(int node, int delay, int priority) {
        if (delay <= HORIZON) {
            append(node, request(delay, priority));
        } else {
            far.add(node, now + delay, priority);
        }
    }

    /** Makes a {@link #provisionalRequest}, unless the node has one that is yet to be filed. */
    void addProvisional(int node, int delay) {
        if (!NodeWord.isPending(state.word(node))) {
            append(node, provisionalRequest(delay));
        }
    }

    private void append(int node, int request) {
        state.setWord(node, state.word(node) | request);
        state.ints[state.ints[StateArray.REQUESTS_END]++] = StateArray.address(node);
    }

    /** Puts the requests made so far in their buckets. */
    void fileRequests() {
        int[] ints = state.ints;
        int first = firstBucket();
        long filled = used;
        // The JIT unrolls a loop that counts, which only slows one as short as this.
        ints[ints[StateArray.REQUESTS_END]] = END;
        for (int i = state.requests, address; (address = ints[i]) != END; i++) {
            int word = ints[address];
            ints[address] = word & ~NodeWord.REQUEST;
            if ((word & PROVISIONAL) != 0 && !confirm(ints, address)) {
                continue;
            }
            int bucket = (first + (word >> NodeWord.REQUEST_SHIFT)) & (BUCKETS - 1);
            ints[StateArray.next(tails[bucket])] = address;
            tails[bucket] = address;
            filled |= 1L << bucket;
        }
        used = filled;
        ints[StateArray.REQUESTS_END] = state.requests;
    }

    private static boolean confirm(int[] ints, int address) {
        int word = ints[address];
        ints[address] = (word & ~NodeWord.PENDING) | NodeWord.CONFIRMED;
        return (word & NodeWord.CONFIRMED) == 0;
    }

    /** Moves on to the next game tick in which any is due, or to {@code until} and returns false if that comes first. */
    boolean advance(long until) {
        while (true) {
            long nextRelease = far.soonest() - HORIZON;
            long due = now + (Long.numberOfTrailingZeros(Long.rotateRight(used, firstBucket())) >> 2);
            if (used != 0 && due <= until && due <= nextRelease) {
                now = due;
                return true;
            }
            if (until < nextRelease || far.isEmpty()) {
                now = until;
                return false;
            }
            now = nextRelease;
            far.releaseTo(this);
            fileRequests();
        }
    }

    /** Empties the buckets of the present game tick into one list, and returns the address of its first node. */
    int takeDue() {
        int[] ints = state.ints;
        int first = firstBucket();
        int rest = END;
        for (int priority = PRIORITIES - 1; priority >= 0; priority--) {
            int head = head(first + priority);
            ints[StateArray.next(tails[first + priority])] = rest;
            rest = ints[StateArray.next(head)];
            tails[first + priority] = head;
        }
        used &= ~(((1L << PRIORITIES) - 1) << first);
        return rest;
    }

    /** Every tick that is waiting. Those of one time and priority are in the order in which they will run. */
    List<InitialTick> waiting() {
        fileRequests();
        List<InitialTick> ticks = new ArrayList<>();
        for (int ahead = 0; ahead < BUCKETS; ahead++) {
            int bucket = (firstBucket() + ahead) & (BUCKETS - 1);
            for (int address = head(bucket); address != tails[bucket]; ) {
                address = state.ints[StateArray.next(address)];
                ticks.add(new InitialTick(
                        StateArray.node(address), ahead / PRIORITIES, ahead % PRIORITIES - (PRIORITIES - 1)));
            }
        }
        ticks.addAll(far.waiting(now));
        return ticks;
    }

    /** Must be called before the {@link StateArray} is saved, as it files the requests there. */
    Saved save() {
        fileRequests();
        return new Saved(this);
    }

    void restore(Saved saved) {
        now = saved.now;
        used = saved.used;
        System.arraycopy(saved.tails, 0, tails, 0, BUCKETS);
        far.copy(saved.far);
    }

    private int firstBucket() {
        return (int) now * PRIORITIES & (BUCKETS - 1);
    }

    private int head(int bucket) {
        return state.buckets + StateArray.address(bucket);
    }
}
