package dev.lamplighter.world;

import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a file says about its build.
 *
 * @param format the format that the build was read from; none for one put together in code
 * @param name its name, or the empty string
 * @param author its author, or the empty string
 * @param description its description, or the empty string
 * @param created when it was first saved
 * @param dataVersion the game's data version when it was saved, such as 3955 for 1.21.1
 * @param origin where the build's {@code 0 0 0} stood in the world that it was copied from
 * @param offset where the build's {@code 0 0 0} lands when pasted, counted from the player or the placement
 * @param extra the file's other tags, laid out as in {@code format}, kept to be written back
 */
public record Metadata(
        Optional<Format> format,
        String name,
        String author,
        String description,
        Optional<Instant> created,
        OptionalInt dataVersion,
        Optional<Pos> origin,
        Pos offset,
        Nbt extra) {
    /** The metadata that says nothing. */
    public static final Metadata NONE = new Metadata(
            Optional.empty(),
            "",
            "",
            "",
            Optional.empty(),
            OptionalInt.empty(),
            Optional.empty(),
            Pos.ZERO,
            Nbt.empty());

    /**
     * {@return this metadata with another name and author}
     *
     * @param name the build's name
     * @param author who made it
     */
    public Metadata named(String name, String author) {
        return new Metadata(format, name, author, description, created, dataVersion, origin, offset, extra);
    }

    /**
     * {@return this metadata for a build that stands at a known place}
     *
     * @param origin the world position of the build's {@code 0 0 0}
     */
    public Metadata withOrigin(Pos origin) {
        return new Metadata(
                format, name, author, description, created, dataVersion, Optional.of(origin), offset, extra);
    }

    /**
     * {@return this metadata for another version of the game}
     *
     * @param version the game's data version
     */
    public Metadata withDataVersion(int version) {
        return new Metadata(format, name, author, description, created, OptionalInt.of(version), origin, offset, extra);
    }
}
