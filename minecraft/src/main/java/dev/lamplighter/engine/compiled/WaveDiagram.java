package dev.lamplighter.engine.compiled;

import dev.lamplighter.circuit.netlist.LevelSets;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Every wave of a {@link FanOut}, behind a decision diagram that picks the one for the present change and context.
 * Equal entries are shared, and a layer that decides nothing is left out.
 */
final class WaveDiagram {
    // What a layer can test besides the other sources.
    static final int OLD_LEVEL = -1;
    static final int NEW_LEVEL = -2;

    /** Bounds the depth of the tracer's recursion. */
    private static final int MAX_DUST = 128;

    private static final int MAX_CONTEXTS = 4096;

    /** Updates traced for one fan-out before it is given up: some milliseconds. */
    private static final long MAX_WORK = 2_000_000;

    /** For each {@linkplain WaveTable#transition transition}, its entry in the first layer, or its wave if there is none. */
    int[] roots = {};

    /** The last layer leads to waves. */
    final List<Layer> layers = new ArrayList<>();

    /** Their events name receivers by their indexes in the fan-out. */
    List<int[]> waves = List.of();

    /** The test of one level. */
    static final class Layer {
        /** The index of another source in the fan-out, {@link #OLD_LEVEL} or {@link #NEW_LEVEL}. */
        final int tested;

        /** The levels that it can find, as a mask. */
        final int levels;

        /** By entry and then by level, lowest first: the entry in the next layer. */
        final int[] next;

        Layer(int tested, int levels, int[] next) {
            this.tested = tested;
            this.levels = levels;
            this.next = next;
        }

        int width() {
            return Integer.bitCount(levels);
        }
    }

    private WaveDiagram() {}

    /** Traces every wave, unless they are too many. */
    static Optional<WaveDiagram> of(FanOut fanOut, WaveTracer tracer) {
        Optional<WaveContexts> contexts =
                fanOut.dustReads.length > MAX_DUST ? Optional.empty() : WaveContexts.of(fanOut, MAX_CONTEXTS);
        WaveDiagram diagram = new WaveDiagram();
        return contexts.filter(found -> diagram.fill(fanOut.levels, tracer, found))
                .map(found -> diagram);
    }

    /** At most how many {@code int}s it takes in the table. */
    int size() {
        int size = 0;
        for (int[] wave : waves) {
            size += wave.length;
        }
        for (Layer layer : layers) {
            size += 2 * layer.next.length;
        }
        return size;
    }

    private boolean fill(int levels, WaveTracer tracer, WaveContexts contexts) {
        int count = Integer.bitCount(levels);
        int[] leaves = new int[count * count * contexts.all().size()];
        DistinctArrays distinct = new DistinctArrays();
        waves = distinct.all();
        int at = 0;
        for (int befores = levels; befores != 0; befores &= befores - 1) {
            for (int afters = levels; afters != 0; afters &= afters - 1) {
                int before = Integer.numberOfTrailingZeros(befores);
                int after = Integer.numberOfTrailingZeros(afters);
                for (int i = 0; i < contexts.all().size(); i++, at++) {
                    if (tracer.work() > MAX_WORK) {
                        return false;
                    }
                    // With no change of level no dust changes, whatever the context.
                    leaves[at] = before == after && i > 0
                            ? leaves[at - 1]
                            : tracer.trace(before, after, contexts.all().get(i), distinct);
                    if (i == 0) {
                        tracer.imitate(waves.get(leaves[at]));
                    }
                }
            }
        }
        int[] byChange = leaves;
        for (int depth = contexts.layers().size() - 1; depth >= 0; depth--) {
            Layer layer = contexts.layers().get(depth);
            byChange = addLayer(layer.tested, layer.levels, targets(layer, byChange, count * count));
        }
        roots = addLayer(OLD_LEVEL, levels, addLayer(NEW_LEVEL, levels, byTransition(levels, byChange)));
        return true;
    }

    /** Looks up where a layer of contexts leads, for each change of the source in turn. */
    private static int[] targets(Layer layer, int[] below, int changes) {
        int[] targets = new int[changes * layer.next.length];
        int stride = below.length / changes;
        for (int i = 0; i < targets.length; i++) {
            targets[i] = below[i / layer.next.length * stride + layer.next[i % layer.next.length]];
        }
        return targets;
    }

    /**
     * Repeats a table by old and new level for each transition. A pair of levels that the transition rules out gets the
     * entry of one that it allows, so that no layer is needed to tell them apart.
     */
    private static int[] byTransition(int levels, int[] byChange) {
        int count = Integer.bitCount(levels);
        int[] all = new int[WaveTable.TRANSITIONS * byChange.length];
        for (int change = 0; change < byChange.length; change++) {
            int before = change / count;
            int after = change % count;
            boolean crosses = (levels & LevelSets.OFF) != 0 && (before == 0) != (after == 0);
            all[WaveTable.STAYS * byChange.length + change] = byChange[crosses ? before * count + before : change];
            all[WaveTable.TURNS_ON * byChange.length + change] = byChange[after == 0 ? count - 1 : after];
            all[WaveTable.TURNS_OFF * byChange.length + change] = byChange[(before == 0 ? count - 1 : before) * count];
        }
        return all;
    }

    /** Puts a layer before the others, unless it would decide nothing. Returns the entry for each row of targets. */
    private int[] addLayer(int tested, int levels, int[] targets) {
        int width = Integer.bitCount(levels);
        boolean decides = false;
        for (int i = 0; i < targets.length && !decides; i++) {
            decides = targets[i] != targets[i - i % width];
        }
        int[] entries = new int[targets.length / width];
        DistinctArrays rows = new DistinctArrays();
        for (int row = 0; row < entries.length; row++) {
            int from = row * width;
            entries[row] = decides ? rows.number(targets, from, from + width) : targets[from];
        }
        if (decides) {
            IntBuffer next = IntBuffer.allocate(rows.all().size() * width);
            rows.all().forEach(next::put);
            layers.add(0, new Layer(tested, levels, next.array()));
        }
        return entries;
    }
}
