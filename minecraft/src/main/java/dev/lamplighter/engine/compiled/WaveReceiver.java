package dev.lamplighter.engine.compiled;

import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.circuit.netlist.NodeKind;
import org.jspecify.annotations.Nullable;

/**
 * A node that receives updates in a wave that is being traced. At each update it says what must have been added to its
 * word by then. A change that could not yet make it request a tick is held back and merged with later ones, which makes
 * for fewer events.
 *
 * <p>That is exact because a wave moves every level the same way, up or down, and a gate requests its tick at the first
 * update at which its inputs call for a change. A pin that is not analog counts the feeds that are on, so here it is 1
 * or 0: whether this source has it on.
 */
final class WaveReceiver {
    /** Its index in the {@link FanOut}. */
    final int index;

    final int bucketGroup;

    private final NodeKind kind;
    private final int dust;
    private final @Nullable StrengthClasses classes;
    private final Input back;
    private final Input side;
    private int[] context = {};
    private boolean updated;
    private boolean masked;

    /** For a comparator: the strengths at its other pin with which it has by now requested a tick, as a mask. */
    private int asked;

    /** One pin during the wave: its value at the start, as last shown to the word, and at the end. */
    private final class Input {
        private final InputPin pin;
        private final int[] reads;
        private final int loss;
        private final int spot;
        private int first;
        private int shown;
        private int last;

        Input(FanOut.Receiver receiver, InputPin pin) {
            this.pin = pin;
            reads = receiver.reads[pin.ordinal()];
            loss = receiver.losses[pin.ordinal()];
            spot = receiver.spots[pin.ordinal()];
        }

        void begin(int before, int after) {
            first = value(before - loss);
            shown = first;
            last = value(after - loss);
        }

        boolean changes() {
            return first != last;
        }

        boolean isHeldOn() {
            for (int place : reads) {
                if (place < dust && context[place] > 0) {
                    return true;
                }
            }
            return false;
        }

        int now(int[] levels) {
            return shown == last ? last : value(WaveTracer.strongest(reads, levels));
        }

        /** Returns what showing a value adds to the word. */
        int show(int value) {
            int change = (value - shown) * NodeWord.unit(kind, pin);
            shown = value;
            return change;
        }

        private int value(int strength) {
            if (classes == null) {
                return strength > 0 ? 1 : 0;
            }
            return classes.shown(pin, spot < 0 ? 0 : Math.max(context[spot], strength));
        }
    }

    WaveReceiver(FanOut fanOut, int index) {
        FanOut.Receiver receiver = fanOut.receivers[index];
        dust = fanOut.dustReads.length;
        this.index = index;
        kind = receiver.kind;
        bucketGroup = receiver.bucketGroup;
        classes = receiver.classes;
        back = new Input(receiver, InputPin.BACK);
        side = new Input(receiver, InputPin.SIDE);
    }

    void begin(int before, int after, int[] against) {
        context = against;
        back.begin(before, after);
        side.begin(before, after);
        updated = false;
        masked = classes == null && !side.changes() && !FanOut.reactsToAnyUpdate(kind) && back.isHeldOn();
        asked = 0;
    }

    /** Whether this update must be passed on even if it brings no change. */
    boolean needsEmptyUpdate() {
        boolean first = !updated;
        updated = true;
        // A lamp that is powered is lit and has nothing to ask for.
        return first && back.shown == 0 && FanOut.reactsToAnyUpdate(kind);
    }

    /** Whether other sources hold its back on, so that this wave can do nothing but count there, at any time. */
    boolean isMasked() {
        return masked;
    }

    /** Whether two consecutive events for this node may be merged into one. */
    boolean joinsEvents() {
        return !(back.changes() && side.changes()) && !FanOut.reactsToAnyUpdate(kind);
    }

    /** Returns what to add to the word at an update, given the levels at the fan-out's places. */
    int changeAtUpdate(int[] levels) {
        if (classes == null) {
            return back.show(back.now(levels)) + side.show(side.now(levels));
        }
        if (back.changes() && side.changes()) {
            return changeWhenBothMove(classes, back.now(levels), side.now(levels));
        }
        Input moving = back.changes() ? back : side;
        return moving.shown == moving.last ? 0 : changeWhenOneMoves(classes, moving, moving.now(levels));
    }

    /** Returns all that is still held back. */
    int finish() {
        return back.show(back.last) + side.show(side.last);
    }

    /** Both pins' values are known, so the very update at which the comparator requests its tick is known too. */
    private int changeWhenBothMove(StrengthClasses comparator, int backNow, int sideNow) {
        int output = comparator.output(back.first, side.first);
        if (asked != 0 || comparator.output(backNow, sideNow) == output) {
            return 0;
        }
        asked = 1;
        return comparator.output(back.last, side.last) != output ? finish() : back.show(backNow) + side.show(sideNow);
    }

    /**
     * The update at which the comparator requests its tick depends on its other pin, which is unknown here. So a change
     * is passed on whenever it causes the request for one more strength of that pin, and after the last of those the
     * rest is passed on at once.
     */
    private int changeWhenOneMoves(StrengthClasses comparator, Input moving, int now) {
        int asking = comparator.distinguishing(moving.pin, moving.first, now);
        if (asking == asked) {
            return 0;
        }
        asked = asking;
        return moving.show(
                asking == comparator.distinguishing(moving.pin, moving.first, moving.last) ? moving.last : now);
    }
}
