package dev.lamplighter.world;

/**
 * All that stands at one position: a state and its block entity's data.
 *
 * @param state the block state
 * @param data the block entity's data; empty where there is none
 */
public record Block(BlockState state, Nbt data) {
    /**
     * Reads a block as {@code /setblock} takes it, such as {@code comparator[facing=east]{OutputSignal:3}}.
     *
     * @param text an id, then optional {@code [properties]}, then optional <code>{SNBT}</code>
     * @return the block, with defaults filled in
     * @throws IllegalArgumentException naming the mistake, misspelt blocks and properties included
     */
    public static Block parse(String text) {
        return BlockPattern.parse(text).toBlock();
    }

    /** {@return the block as {@code /setblock} takes it} */
    @Override
    public String toString() {
        return data.isEmpty() ? state.toString() : state.toString() + data;
    }
}
