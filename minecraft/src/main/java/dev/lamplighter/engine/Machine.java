package dev.lamplighter.engine;

/** The state of one run, and its clockwork: the {@link InnerLoop} runs what it can, and {@link Bystanders} the rest. */
final class Machine {
    final Memory memory;
    final Wheel wheel;
    final Burnouts burnouts;
    final Bystanders bystanders;

    private final Program program;
    private final int[] table;
    private final InnerLoop inner;

    Machine(Program program, long time) {
        this.program = program;
        table = program.table;
        memory = new Memory(program.words);
        wheel = new Wheel(memory, time);
        burnouts = new Burnouts(memory, wheel, program.torchNumbers);
        bystanders = new Bystanders(program, this);
        inner = new InnerLoop(memory.cells, table);
    }

    /** Runs every tick that is due up to and including a game tick. */
    void runUntil(long time) {
        wheel.file();
        while (wheel.advance(time)) {
            int address = inner.run(wheel.takeDue());
            while (address != Wheel.END) {
                bystanders.tick(Memory.node(address));
                address = inner.run(memory.cells[Memory.next(address)]);
            }
            wheel.file();
            burnouts.countNoted();
        }
    }

    /** Gives a node a level, and sends its updates. */
    void set(int node, int level) {
        int former = memory.word(node);
        memory.setWord(node, Word.withLevel(former, level));
        if (program.isLive(node)) {
            bystanders.send(node, Word.level(former));
            return;
        }
        memory.cells[Memory.FORMER] = former;
        int link = table[Waves.link(Memory.address(node), Waves.turn(Word.level(former), level))];
        while (link < 0 && table[~link] < 0) {
            link = Waves.answer(table, ~link, memory.cells);
        }
        if (link >= 0) {
            deliver(link);
            return;
        }
        int at = ~link;
        do {
            deliver(table[at]);
        } while (Waves.hasMore(table[at++]));
    }

    /** Updates a gate whose pins are up to date. */
    void update(int gate) {
        inner.update(Memory.address(gate), 0);
    }

    private void deliver(int event) {
        int address = Waves.address(event);
        inner.update(address, Waves.change(event));
        if (Gates.isBystander(memory.cells[address])) {
            bystanders.hear(Memory.node(address));
        }
    }
}
