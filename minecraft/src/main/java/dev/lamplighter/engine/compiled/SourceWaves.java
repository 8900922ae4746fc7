package dev.lamplighter.engine.compiled;

/** The waves of one source: a diagram that it may share with others, and the nodes that this stands for here. */
final class SourceWaves {
    final WaveDiagram diagram;
    final int[] receivers;
    final int[] others;

    SourceWaves(WaveDiagram diagram, int[] receivers, int[] others) {
        this.diagram = diagram;
        this.receivers = receivers;
        this.others = others;
    }

    /** Whether its wave depends on nothing but the transition. */
    boolean hasNoBranches() {
        return diagram.layers.isEmpty();
    }

    /** For a source that {@link #hasNoBranches}. */
    int[] onlyWave(int transition) {
        return wave(diagram.roots[transition]);
    }

    /** One of the diagram's waves, with each event naming its node. */
    int[] wave(int index) {
        int[] shared = diagram.waves.get(index);
        int[] events = shared.length == 0 ? shared : new int[shared.length];
        for (int i = 0; i < events.length; i++) {
            events[i] = WaveTable.event(receivers[WaveTable.receiver(shared[i])], WaveTable.change(shared[i]));
        }
        return events;
    }
}
