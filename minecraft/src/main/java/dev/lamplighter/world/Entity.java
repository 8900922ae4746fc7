package dev.lamplighter.world;

/**
 * An entity saved with a build, such as an item frame or a minecart.
 *
 * @param x where it is, in the build's coordinates
 * @param y where it is, in the build's coordinates
 * @param z where it is, in the build's coordinates
 * @param data its data as the game saves it, with {@code id} and without {@code Pos}
 */
public record Entity(double x, double y, double z, Nbt data) {
    /** {@return its kind, such as {@code minecraft:item_frame}} */
    public String id() {
        return data.getString("id");
    }

    /** {@return the block position that it is in} */
    public Pos pos() {
        return new Pos((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
    }
}
