package dev.lamplighter.world.facts;

import java.util.regex.Pattern;

/** The two spellings of a block's or an item's id: with the game's namespace, and without. */
public final class Ids {
    private static final String GAME = "minecraft:";
    private static final Pattern ID = Pattern.compile("([\\w.-]+:)?[\\w./-]+");

    private Ids() {}

    /** {@code minecraft:stone} becomes {@code stone}; a mod's namespace stays. */
    public static String shortened(String id) {
        return id.startsWith(GAME) ? id.substring(GAME.length()) : id;
    }

    /** {@code stone} becomes {@code minecraft:stone}. */
    public static String qualified(String id) {
        return id.indexOf(':') < 0 ? GAME + id : id;
    }

    static boolean isWellFormed(String id) {
        return ID.matcher(id).matches();
    }
}
