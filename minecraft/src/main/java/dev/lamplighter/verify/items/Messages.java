package dev.lamplighter.verify.items;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** The messages of this package. */
final class Messages {
    private static final Catalog CATALOG = new Catalog(name -> Messages.class.getResourceAsStream(name));

    private Messages() {}

    static Message message(String key, Object... values) {
        return CATALOG.message(key, values);
    }
}
