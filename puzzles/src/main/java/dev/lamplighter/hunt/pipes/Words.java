package dev.lamplighter.hunt.pipes;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** The sentences of this package. */
final class Words {
    private static final Catalog CATALOG = new Catalog(name -> Words.class.getResourceAsStream(name));

    private Words() {}

    static Message message(String key, Object... values) {
        return CATALOG.message(key, values);
    }
}
