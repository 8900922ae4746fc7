package dev.lamplighter.subject;

import dev.lamplighter.minecraft.Builds;
import dev.lamplighter.world.Pos;
import java.util.Optional;

/** Tells a file's kind from its content. */
public final class Subjects {
    private Subjects() {}

    public static Subject read(Input input) {
        return read(input, Optional.empty(), Slicing.USUAL);
    }

    /** The origin and the slicing are for a build, and mean nothing to a puzzle. */
    public static Subject read(Input input, Optional<Pos> origin, Slicing slicing) {
        return Builds.looksLikeBuild(input.head())
                ? BuildSubject.of(Builds.read(input.stream(), input.name()), origin)
                        .sliced(slicing)
                : Puzzle.read(input);
    }
}
