package dev.lamplighter.game;

import dev.lamplighter.text.Message;
import dev.lamplighter.world.Build;
import java.util.List;

/**
 * A simulation saved in mid-run. With no warnings, a new simulation of the build goes on just as the old one would.
 *
 * @param build the blocks, block entities and pending ticks
 * @param warnings one for each kind of state that a build has no room for, such as a torch's recent flickers
 */
public record Saved(Build build, List<Message> warnings) {
    /**
     * Keeps its own copy of the warnings.
     *
     * @param build the blocks, block entities and pending ticks
     * @param warnings what was lost
     */
    public Saved {
        warnings = List.copyOf(warnings);
    }
}
