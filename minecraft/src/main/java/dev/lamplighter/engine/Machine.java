package dev.lamplighter.engine;

import dev.lamplighter.netlist.Netlist;

/**
 * The inner loop: runs the ticks of tabled torches, repeaters and comparators, with no allocation and few branches.
 * Everything else is left to {@link Bystanders}.
 */
final class Machine {
    final int[] words;
    final Wheel wheel;
    final Bystanders bystanders;

    private final int[] table;
    private final int[] heads;

    Machine(Program program) {
        words = program.words.clone();
        wheel = new Wheel(program.netlist);
        table = program.table;
        heads = program.heads;
        bystanders = new Bystanders(program, this);
    }

    /** Runs every tick that is due up to and including a game tick. */
    void runUntil(long time) {
        int[] due = wheel.nodes;
        for (int bucket = wheel.next(time); bucket != Wheel.NO_BUCKET; bucket = wheel.next(time)) {
            for (int i = wheel.start(bucket), end = wheel.take(bucket); i < end; i++) {
                tick(due[i]);
            }
        }
    }

    private void tick(int node) {
        int word = words[node];
        if (word < 0) {
            bystanders.tick(node);
            return;
        }
        int rule = Word.rule(word);
        words[node] = Word.withLevel(word & ~Word.PENDING, rule & Word.LEVEL);
        deliver(heads[node], word & Word.LEVEL, rule & Word.LEVEL);
        if (rule < 0) {
            bystanders.sequel(node);
        }
    }

    /** Gives a node a level, and sends its updates. */
    void set(int node, int level) {
        int word = words[node];
        words[node] = Word.withLevel(word, level);
        if (heads[node] == Netlist.NONE) {
            bystanders.send(node, word & Word.LEVEL);
        } else {
            deliver(heads[node], word & Word.LEVEL, level);
        }
    }

    private void deliver(int head, int before, int after) {
        int at = Waves.find(table, head, before, after, words);
        int event;
        do {
            event = table[at++];
            int node = Waves.receiver(event);
            int word = words[node] + Waves.change(event);
            if (word < 0) {
                words[node] = word;
                bystanders.hear(node);
            } else {
                update(node, word);
            }
        } while ((event & Waves.MORE) != 0);
    }

    /** Stores a gate's word, and schedules its tick if the word calls for one. */
    void update(int node, int word) {
        int rule = Word.rule(word);
        int asks = rule >> Word.ASKS_SHIFT & 1;
        words[node] = word | asks << Word.PENDING_SHIFT;
        wheel.addIf(asks, node, Word.bucketsAhead(word, rule));
    }
}
