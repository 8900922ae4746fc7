package dev.lamplighter.hunt;

import dev.lamplighter.text.Message;
import java.util.Locale;

/** The kinds of case, in the order in which a hunt tries them. */
public enum Stage {
    SAVED,
    SAMPLES,
    TINY,
    BOUNDARIES,
    LARGEST,
    THIN,
    SMALL,
    RANDOM;

    public Message title() {
        return Words.message("stage." + name().toLowerCase(Locale.ROOT));
    }
}
