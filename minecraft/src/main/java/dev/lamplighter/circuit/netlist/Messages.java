package dev.lamplighter.circuit.netlist;

import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;

/** This package's sentences. */
final class Messages {
    private static final Catalog CATALOG = new Catalog(name -> Messages.class.getResourceAsStream(name));

    private Messages() {}

    static Message message(String key, Object... values) {
        return CATALOG.message(key, values);
    }
}
