package dev.lamplighter.cli.mend;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** This package's sentences. */
public final class MendWords {
    private static final Catalog WORDS = new Catalog(name -> MendWords.class.getResourceAsStream(name));

    private MendWords() {}

    public static Message say(String key, Object... values) {
        return WORDS.message(key, values);
    }
}
