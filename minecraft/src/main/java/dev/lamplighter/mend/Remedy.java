package dev.lamplighter.mend;

import dev.lamplighter.mend.move.Placement;
import dev.lamplighter.report.Edit;
import dev.lamplighter.world.Build;
import java.util.List;

/**
 * Edits to a build, in the terms of a player.
 *
 * @param edits in an order that gives each block its support
 * @param blocks the same edits in the build's own coordinates, each block in the state that it settles into
 * @param commands lines of {@code /setblock} that make them
 * @param build the build with the edits made, once it has settled
 */
public record Remedy(List<Edit> edits, List<Placement> blocks, List<String> commands, Build build) {
    public Remedy {
        edits = List.copyOf(edits);
        blocks = List.copyOf(blocks);
        commands = List.copyOf(commands);
    }

    static Remedy none(Build build) {
        return new Remedy(List.of(), List.of(), List.of(), build);
    }
}
