package dev.lamplighter.draw.slices;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** This package's captions. */
final class Words {
    private static final Catalog WORDS = new Catalog(name -> Words.class.getResourceAsStream(name));

    private Words() {}

    static Message say(String key, Object... values) {
        return WORDS.message(key, values);
    }
}
