/** Sentences as values, so that the reader's language is chosen where they are shown. */
@NullMarked
package dev.lamplighter.text;

import org.jspecify.annotations.NullMarked;
