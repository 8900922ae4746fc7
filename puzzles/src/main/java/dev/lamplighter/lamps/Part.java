package dev.lamplighter.lamps;

/** What a cell of a circuit holds. */
public enum Part {
    /** Nothing. */
    EMPTY("empty"),
    /** Gives its neighbours its own strength, less one. */
    DUST("redstone_dust"),
    /** Gives its neighbours 15. */
    BLOCK("redstone_block"),
    /** Lights at a strength of 1 or more, and passes nothing on. */
    LAMP("redstone_lamp");

    private final String word;

    Part(String word) {
        this.word = word;
    }

    /** Returns the judge's word for the part, or {@code empty}. */
    public String word() {
        return word;
    }
}
