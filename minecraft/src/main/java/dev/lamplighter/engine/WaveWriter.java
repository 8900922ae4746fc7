package dev.lamplighter.engine;

import dev.lamplighter.engine.Backgrounds.Layer;
import dev.lamplighter.netlist.Levels;
import dev.lamplighter.netlist.Netlist;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Writes the table of {@link Waves}. Equal entries are shared, and a question whose answers all agree is not asked. */
final class WaveWriter {
    /** A tracer recurses as deep as its dust has levels to step through. */
    private static final int MAX_DUST = 128;

    private static final int MAX_BACKGROUNDS = 4096;

    private final Netlist netlist;
    private final Taps taps;
    private final Levels levels;
    private final long effort;
    private final Map<IntBuffer, Integer> written = new HashMap<>();

    /** It starts with the wave that does nothing: no change to the constant 0. */
    private int[] table = new int[1024];

    private int size = 1;

    /** Takes the most updates that may be traced for one source. */
    WaveWriter(Netlist netlist, Taps taps, long effort) {
        this.netlist = netlist;
        this.taps = taps;
        this.effort = effort;
        levels = Levels.resting(netlist);
    }

    int[] table() {
        return Arrays.copyOf(table, size);
    }

    /** Writes all the waves of a source, and returns its head, or {@link Netlist#NONE} if they are too many. */
    int write(int source) {
        int own = levels.of(source);
        int count = Integer.bitCount(own);
        Reach reach = new Reach(netlist, taps, source, Backgrounds.highest(own));
        Optional<Backgrounds> backgrounds =
                reach.dust.size() > MAX_DUST ? Optional.empty() : Backgrounds.of(reach, levels, MAX_BACKGROUNDS);
        if (backgrounds.isEmpty()) {
            return Netlist.NONE;
        }
        written.clear();
        int start = size;
        int head = append(new int[1 + count * count]);
        table[head] = own;
        WaveTracer tracer = new WaveTracer(reach);
        int slot = head + 1;
        for (int olds = own; olds != 0; olds &= olds - 1) {
            for (int news = own; news != 0; news &= news - 1) {
                int before = Integer.numberOfTrailingZeros(olds);
                int at = change(tracer, backgrounds.get(), before, Integer.numberOfTrailingZeros(news));
                if (at == Netlist.NONE) {
                    size = start;
                    return Netlist.NONE;
                }
                table[slot++] = at;
            }
        }
        return head;
    }

    private int change(WaveTracer tracer, Backgrounds backgrounds, int before, int after) {
        // With no change of level no dust changes, whatever the background.
        if (before == after) {
            return wave(tracer.trace(before, after, backgrounds.found().get(0)));
        }
        int[] starts = new int[backgrounds.found().size()];
        for (int i = 0; i < starts.length; i++) {
            starts[i] = wave(tracer.trace(before, after, backgrounds.found().get(i)));
            if (tracer.work() > effort) {
                return Netlist.NONE;
            }
        }
        for (int depth = backgrounds.layers().size() - 1; depth >= 0; depth--) {
            Layer layer = backgrounds.layers().get(depth);
            int[] below = starts;
            starts = new int[layer.next().size()];
            Arrays.setAll(starts, i -> question(layer, layer.next().get(i), below));
        }
        return starts[0];
    }

    private int question(Layer layer, int[] next, int[] starts) {
        int[] entry = new int[2 + next.length];
        entry[0] = ~layer.source();
        entry[1] = layer.levels();
        boolean matters = false;
        for (int i = 0; i < next.length; i++) {
            entry[2 + i] = starts[next[i]];
            matters |= entry[2 + i] != entry[2];
        }
        return matters ? share(entry) : entry[2];
    }

    private int wave(int[] events) {
        for (int i = 0; i < events.length - 1; i++) {
            events[i] |= Waves.MORE;
        }
        return events.length == 0 ? 0 : share(events);
    }

    private int share(int[] entry) {
        return written.computeIfAbsent(IntBuffer.wrap(entry), key -> append(entry));
    }

    private int append(int[] entry) {
        if (size + entry.length > table.length) {
            table = Arrays.copyOf(table, 2 * (size + entry.length));
        }
        System.arraycopy(entry, 0, table, size, entry.length);
        size += entry.length;
        return size - entry.length;
    }
}
