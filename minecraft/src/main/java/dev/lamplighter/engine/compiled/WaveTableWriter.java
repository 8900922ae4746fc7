package dev.lamplighter.engine.compiled;

import dev.lamplighter.engine.compiled.WaveDiagram.Layer;
import java.util.Arrays;

/** Lays out the {@link WaveTable}. A branch whose targets are all the same is left out. */
final class WaveTableWriter {
    private final MergedGates merged;
    private int[] table;
    private int size;

    WaveTableWriter(int sources, MergedGates merged) {
        this.merged = merged;
        size = WaveTable.link(StateArray.address(sources), 0);
        table = new int[2 * size];
    }

    int[] table() {
        return Arrays.copyOf(table, size);
    }

    void write(int source, SourceWaves waves) {
        if (merged.leader(source) != source) {
            return;
        }
        int address = StateArray.address(source);
        int[] links = waves.hasNoBranches() ? null : firstLayer(address, waves);
        for (int transition = 0; transition < WaveTable.TRANSITIONS; transition++) {
            int link = links == null
                    ? wave(merged.mergedWave(source, transition))
                    : links[waves.diagram.roots[transition]];
            table[WaveTable.link(address, transition)] = link;
        }
    }

    /** Writes a diagram from its waves upwards, and returns the link for each entry of its first layer. */
    private int[] firstLayer(int address, SourceWaves waves) {
        int[] links = new int[waves.diagram.waves.size()];
        for (int i = 0; i < links.length; i++) {
            links[i] = wave(waves.wave(i));
        }
        for (int depth = waves.diagram.layers.size() - 1; depth >= 0; depth--) {
            Layer layer = waves.diagram.layers.get(depth);
            int tested = switch (layer.tested) {
                case WaveDiagram.OLD_LEVEL -> StateArray.PREVIOUS_WORD;
                case WaveDiagram.NEW_LEVEL -> address;
                default -> StateArray.address(merged.leader(waves.others[layer.tested]));
            };
            int[] below = links;
            links = new int[layer.next.length / layer.width()];
            for (int entry = 0; entry < links.length; entry++) {
                links[entry] = branch(tested, layer, entry, below);
            }
        }
        return links;
    }

    private int branch(int tested, Layer layer, int entry, int[] below) {
        int width = layer.width();
        int start = append(2 + width);
        table[start] = ~tested;
        table[start + 1] = layer.levels;
        boolean decides = false;
        for (int i = 0; i < width; i++) {
            table[start + 2 + i] = below[layer.next[entry * width + i]];
            decides |= table[start + 2 + i] != table[start + 2];
        }
        size = decides ? size : start;
        return decides ? ~start : table[start + 2];
    }

    private int wave(int[] events) {
        if (events.length <= 1) {
            return events.length == 0 ? WaveTable.EMPTY : events[0];
        }
        int start = append(events.length);
        for (int i = 0; i < events.length; i++) {
            table[start + i] = i + 1 < events.length ? WaveTable.withMore(events[i]) : events[i];
        }
        return ~start;
    }

    /** Makes room for some entries, and returns the index of the first. */
    private int append(int length) {
        if (size + length > table.length) {
            table = Arrays.copyOf(table, 2 * (size + length));
        }
        size += length;
        return size - length;
    }
}
