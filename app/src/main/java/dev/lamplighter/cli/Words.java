package dev.lamplighter.cli;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** The sentences that the commands share. */
final class Words {
    private static final Catalog CATALOG = new Catalog(name -> Words.class.getResourceAsStream(name));

    private Words() {}

    static Message message(String key, Object... values) {
        return CATALOG.message(key, values);
    }

    /** A file's name as it must be typed in a command that is suggested to the user. */
    static String asArgument(Object file) {
        String name = file.toString();
        return name.matches("[\\p{L}\\p{N}_+,./:@-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }
}
