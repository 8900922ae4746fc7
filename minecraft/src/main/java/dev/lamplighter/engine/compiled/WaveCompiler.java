package dev.lamplighter.engine.compiled;

import dev.lamplighter.circuit.netlist.Netlist;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out the waves of one source after another, and traces each distinct {@link FanOut} only once. */
final class WaveCompiler {
    /** 64 MB, which is ten times what a computer of 64,000 gates takes. */
    private static final int MAX_TABLE_SIZE = 1 << 24;

    private final FanOutFinder finder;
    private final Map<FanOut, Optional<WaveDiagram>> diagrams = new HashMap<>();
    private long tableSize;

    /** How many more updates may be traced, for all sources together. */
    private long budget;

    WaveCompiler(FanOutFinder finder, long budget) {
        this.finder = finder;
        this.budget = budget;
    }

    /**
     * The waves of the first nodes of a netlist, with null for each that is not tabled. Where they would be too many, the
     * net is added to the untabled ones.
     */
    @Nullable
    SourceWaves[] compileAll(Netlist netlist, int count, UntabledNets untabled) {
        @Nullable SourceWaves[] waves = new SourceWaves[count];
        for (int source = Netlist.CONSTANTS; source < count; source++) {
            if (!netlist.isDust(source) && !untabled.includes(source)) {
                waves[source] = count <= WaveTable.MAX_NODES ? compile(source) : null;
                if (waves[source] == null) {
                    untabled.add(source);
                }
            }
        }
        for (int source = 0; source < count; source++) {
            waves[source] = untabled.includes(source) ? null : waves[source];
        }
        return waves;
    }

    private @Nullable SourceWaves compile(int source) {
        if (budget <= 0 || tableSize > MAX_TABLE_SIZE) {
            return null;
        }
        FanOutFinder.Found found = finder.find(source);
        Optional<WaveDiagram> known = diagrams.get(found.fanOut);
        WaveDiagram diagram = (known != null ? known : trace(found.fanOut)).orElse(null);
        if (diagram == null) {
            return null;
        }
        tableSize += diagram.size();
        return new SourceWaves(diagram, found.receivers, found.others);
    }

    private Optional<WaveDiagram> trace(FanOut fanOut) {
        WaveTracer tracer = new WaveTracer(fanOut);
        Optional<WaveDiagram> diagram = WaveDiagram.of(fanOut, tracer);
        budget -= tracer.work();
        diagrams.put(fanOut, diagram);
        return diagram;
    }
}
