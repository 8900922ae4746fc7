package dev.lamplighter.cli.repair;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** What the command line says about repairs, and about making puzzles that need one. */
public final class RepairWords {
    private static final Catalog CATALOG = new Catalog(name -> RepairWords.class.getResourceAsStream(name));

    private RepairWords() {}

    public static Message message(String key, Object... values) {
        return CATALOG.message(key, values);
    }
}
