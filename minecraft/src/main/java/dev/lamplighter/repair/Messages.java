package dev.lamplighter.repair;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** This package's sentences, which are in {@code messages.properties}. */
public final class Messages {
    private static final Catalog WORDS = new Catalog(name -> Messages.class.getResourceAsStream(name));

    private Messages() {}

    public static Message message(String key, Object... values) {
        return WORDS.message(key, values);
    }
}
