package dev.lamplighter.mend;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** This package's sentences, which are in {@code messages.properties}. */
final class Wording {
    private static final Catalog WORDS = new Catalog(name -> Wording.class.getResourceAsStream(name));

    private Wording() {}

    static Message say(String key, Object... values) {
        return WORDS.message(key, values);
    }
}
