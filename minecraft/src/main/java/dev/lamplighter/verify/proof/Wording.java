package dev.lamplighter.verify.proof;

import dev.lamplighter.text.Catalog;

/** This package's sentences, which are in {@code messages.properties}. */
final class Wording {
    static final Catalog WORDS = new Catalog(name -> Wording.class.getResourceAsStream(name));

    private Wording() {}
}
