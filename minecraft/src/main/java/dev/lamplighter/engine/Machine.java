package dev.lamplighter.engine;

/**
 * The inner loop: runs the ticks of tabled torches, repeaters and comparators, with no allocation and few branches.
 * Everything else is left to {@link Bystanders}.
 */
final class Machine {
    final int[] words;
    final Wheel wheel;
    final Bystanders bystanders;

    private final Program program;
    private final int[] table;
    private final int[] links;

    Machine(Program program) {
        this.program = program;
        words = program.words.clone();
        wheel = new Wheel(program.netlist);
        table = program.table;
        links = program.links;
        bystanders = new Bystanders(program, this);
    }

    /** Runs every tick that is due up to and including a game tick. */
    void runUntil(long time) {
        for (int bucket = wheel.next(time); bucket != Wheel.NO_BUCKET; bucket = wheel.next(time)) {
            run(bucket);
        }
    }

    private void run(int bucket) {
        int[] due = wheel.nodes;
        for (int i = wheel.start(bucket), end = wheel.take(bucket); i < end; i++) {
            int node = due[i];
            int word = words[node];
            if (word < 0) {
                bystanders.tick(node);
                continue;
            }
            int rule = Word.rule(word);
            words[node] = Word.withLevel(word & ~Word.PENDING, rule & Word.LEVEL);
            follow(links[node * Waves.LINKS + Word.turn(rule)], word);
            if (rule < 0) {
                bystanders.sequel(node);
            }
        }
    }

    /** Gives a node a level, and sends its updates. */
    void set(int node, int level) {
        int word = words[node];
        words[node] = Word.withLevel(word, level);
        if (program.isLive(node)) {
            bystanders.send(node, word & Word.LEVEL);
        } else {
            follow(links[node * Waves.LINKS + Waves.turn(word & Word.LEVEL, level)], word);
        }
    }

    private void follow(int first, int former) {
        int event = first;
        int at = 0;
        while (event < 0) {
            at = ~event;
            event = table[at];
            if (event < 0) {
                event = Waves.answer(table, at, (~event == Waves.FORMER ? former : words[~event]) & Word.LEVEL);
            }
        }
        while (true) {
            int node = Waves.receiver(event);
            int word = words[node] + Waves.change(event);
            if (word < 0) {
                words[node] = word;
                bystanders.hear(node);
            } else {
                update(node, word);
            }
            if ((event & Waves.MORE) == 0) {
                return;
            }
            event = table[++at];
        }
    }

    /** Stores a gate's word, and schedules its tick if the word calls for one. */
    void update(int node, int word) {
        int rule = Word.rule(word);
        words[node] = word | (rule & Word.PENDING);
        wheel.addIf(rule >> Word.PENDING_SHIFT & 1, node, Word.bucketsAhead(word, rule));
    }
}
