package dev.lamplighter.world.facts;

import java.util.List;

/**
 * A property of a kind of block.
 *
 * @param values all that it can take in any version of the game, the default first
 * @param since the data version that gave it to the block, or 0 if the block always had it
 */
public record Property(String name, List<String> values, int since) {
    /** Reads {@code waterlogged=false|true@3105}. */
    static Property parse(String word) {
        String[] parts = word.split("=", 2);
        String[] rest = parts[1].split("@", 2);
        return new Property(
                parts[0], List.of(rest[0].split("\\|", -1)), rest.length > 1 ? Integer.parseInt(rest[1]) : 0);
    }

    public String defaultValue() {
        return values.get(0);
    }

    boolean accepts(String value) {
        // New versions of the game keep adding instruments, and no rule depends on which there are.
        return values.contains(value) || name.equals("instrument");
    }
}
