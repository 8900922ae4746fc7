package dev.lamplighter.engine.compiled;

/**
 * Holds the state of one run and executes its ticks: in the {@link InnerLoop} if it can, else on the {@link SlowPath}.
 */
final class TickExecutor {
    final StateArray state;
    final TimingWheel wheel;
    final BurnoutCounter burnouts;
    final MergedGateOrders mergedOrders;
    final SlowPath slowPath;

    private final CompiledCircuit circuit;
    private final int[] table;
    private final InnerLoop inner;

    TickExecutor(CompiledCircuit circuit, long time) {
        this.circuit = circuit;
        table = circuit.table;
        state = new StateArray(circuit.words, circuit.merged);
        wheel = new TimingWheel(state, time);
        burnouts = new BurnoutCounter(state, wheel, circuit.torchNumbers);
        mergedOrders = new MergedGateOrders(circuit.merged, this);
        slowPath = new SlowPath(circuit, this);
        inner = new InnerLoop(state.ints, table);
    }

    /** Runs every tick that is due up to and including a game tick. */
    void runUntil(long time) {
        wheel.fileRequests();
        while (wheel.advance(time)) {
            int address = inner.run(wheel.takeDue());
            while (address != TimingWheel.END) {
                slowPath.tick(StateArray.node(address));
                address = inner.run(state.ints[StateArray.next(address)]);
            }
            wheel.fileRequests();
            burnouts.countListed();
        }
    }

    /** Gives a node a level, and sends its updates. */
    void set(int node, int level) {
        int previous = state.word(node);
        state.setWord(node, NodeWord.withLevel(previous, level));
        if (circuit.isUntabled(node)) {
            slowPath.send(node, NodeWord.level(previous));
            return;
        }
        state.ints[StateArray.PREVIOUS_WORD] = previous;
        int link =
                table[WaveTable.link(StateArray.address(node), WaveTable.transition(NodeWord.level(previous), level))];
        while (link < 0 && table[~link] < 0) {
            link = WaveTable.followBranch(table, ~link, state.ints);
        }
        if (link >= 0) {
            deliver(link);
            return;
        }
        int at = ~link;
        do {
            deliver(table[at]);
        } while (WaveTable.hasMore(table[at++]));
    }

    /** Updates a gate whose pins are up to date. */
    void update(int gate) {
        inner.update(StateArray.address(gate), 0);
    }

    void deliver(int event) {
        int address = WaveTable.address(event);
        inner.update(address, WaveTable.change(event));
        if (GateWordTable.isOtherThanGate(state.ints[address])) {
            slowPath.update(StateArray.node(address));
        }
    }
}
