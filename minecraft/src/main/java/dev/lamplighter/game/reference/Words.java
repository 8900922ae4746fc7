package dev.lamplighter.game.reference;

import dev.lamplighter.text.Catalog;

/** This package's messages. */
final class Words {
    static final Catalog WORDS = new Catalog(name -> Words.class.getResourceAsStream(name));

    private Words() {}
}
