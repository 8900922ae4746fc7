package dev.lamplighter.world;

/**
 * A named part of a Litematica file. Its blocks are those of the build that lie between its corners.
 *
 * @param name its name, unique in the build
 * @param first the corner that was selected first, which need not be the lowest
 * @param second the corner opposite
 * @param extra the region's other tags, such as pending fluid ticks, kept to be written back
 */
public record Region(String name, Pos first, Pos second, Nbt extra) {
    /** {@return the positions that it covers} */
    public Box box() {
        return Box.between(first, second);
    }
}
