package dev.lamplighter.engine.compiled;

import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.NodeKind;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that bears on one source's waves, with no node's number in it, so that the like slices of a build have equal
 * fan-outs and are traced once. It numbers its nodes as <i>places</i>: the dust, nearest first, then the source, then
 * the receivers.
 *
 * <p>Other sources bear on a wave only through the level that they alone give to each <i>spot</i>, which is a piece of
 * that dust or an analog pin; see {@link WaveContexts}. If no two receivers can compete for a place in the schedule,
 * the order of updates does not matter, and the dust is left out.
 */
final class FanOut {
    /** The loss to a pin or spot that a source does not feed. */
    static final int UNREACHED = 16;

    /** The levels that the source can take, as a mask. */
    int levels;

    /** See {@link NetlistNode.Traits#repeats}. */
    boolean repeats;

    /** In order of {@link #bucketGroup}. */
    Receiver[] receivers = {};

    /** By spot, how much weaker the source's signal is there. The dust comes first. */
    int[] losses = {};

    /** For each piece of dust, the places of the dust that it reads. */
    int[][] dustReads = {};

    /**
     * The places that each piece of dust updates; then those that the source does; then those that it does if it stays
     * on or stays off. Empty if order does not matter.
     */
    int[][] updates = {};

    /** For each other source, the levels that it can take. */
    int[] otherLevels = {};

    /** For each other source, its loss to each spot. */
    int[][] otherLosses = {};

    /** A node that the waves can change, and that is not dust. */
    static final class Receiver {
        final NodeKind kind;
        final int bucketGroup;
        final @Nullable StrengthClasses classes;

        // By pin: the source's loss to it, its spot or -1, and the places that it reads.
        final int[] losses = new int[2];
        final int[] spots = {-1, -1};
        final int[][] reads = {{}, {}};

        Receiver(NetlistNode node, @Nullable StrengthClasses classes) {
            kind = node.kind();
            bucketGroup = bucketGroup(node);
            this.classes = classes;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Receiver that
                    && kind == that.kind
                    && bucketGroup == that.bucketGroup
                    && Objects.equals(classes, that.classes)
                    && Arrays.equals(losses, that.losses)
                    && Arrays.deepEquals(reads, that.reads);
        }

        @Override
        public int hashCode() {
            return (bucketGroup * 31 + Objects.hashCode(classes)) * 1023 + Arrays.hashCode(losses);
        }
    }

    /** Equal for nodes whose ticks can land in one bucket of the wheel. Only among those does the order matter. */
    static int bucketGroup(NetlistNode node) {
        int priority = GateWordTable.firstPriority(node);
        return TimingWheel.bucketsAhead(node.delay(), priority == -1 ? -2 : priority);
    }

    /** Whether an update can change a node whose inputs have not changed. Stale nodes are never tabled. */
    static boolean reactsToAnyUpdate(NodeKind kind) {
        return kind == NodeKind.LAMP || kind == NodeKind.OBSERVER;
    }

    /** Whether the wave must be followed update by update. */
    boolean orderMatters() {
        int previous = -1;
        for (Receiver receiver : receivers) {
            // A pin that changes before the other can make a gate request a tick that it turns out not to need.
            boolean onBothPins = Math.max(receiver.losses[0], receiver.losses[1]) != UNREACHED;
            if (reactsToAnyUpdate(receiver.kind)
                    || onBothPins
                    || (receiver.kind.ticks() && receiver.bucketGroup == previous)) {
                return true;
            }
            previous = receiver.bucketGroup;
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FanOut that
                && levels == that.levels
                && repeats == that.repeats
                && Arrays.equals(receivers, that.receivers)
                && Arrays.equals(losses, that.losses)
                && Arrays.equals(otherLevels, that.otherLevels)
                && Arrays.deepEquals(dustReads, that.dustReads)
                && Arrays.deepEquals(updates, that.updates)
                && Arrays.deepEquals(otherLosses, that.otherLosses);
    }

    @Override
    public int hashCode() {
        int hash = hash(hash(levels + Arrays.hashCode(receivers), losses), otherLevels);
        for (int[] places : updates) {
            hash = hash(hash, places);
        }
        for (int[] lossesOfOther : otherLosses) {
            hash = hash(hash, lossesOfOther);
        }
        return hash;
    }

    private static int hash(int start, int[] values) {
        return DistinctArrays.hash(start, values, 0, values.length);
    }
}
