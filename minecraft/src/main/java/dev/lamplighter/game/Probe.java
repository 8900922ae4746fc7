package dev.lamplighter.game;

/** One position of a {@link Simulation}, looked up once. */
public interface Probe {
    /**
     * {@return the signal level, 0 to 15} That is the power of dust, a target or a weighted plate, the output of a
     * comparator, and what a comparator would read from a container or a lectern. Any other block gives 15 while it is
     * lit, powered, triggered or extended, and otherwise 0; a copper bulb goes by its light.
     */
    int level();

    /**
     * Right-clicks the block with an empty hand. That works a lever, button, repeater, comparator, note block, door,
     * trapdoor or fence gate, and turns a cross of dust into a dot or back. As in the game, it does nothing to an iron
     * door or trapdoor, a button that is already down, or a block with no use.
     */
    void use();

    /**
     * Holds a signal from outside the build on this block, until the next call or until the block is replaced. Its
     * effects begin at once.
     *
     * <ul>
     *   <li>Dust takes the greater of this strength and the power that it would have had.
     *   <li>A repeater or comparator takes the greater of this strength and the signal at its back.
     *   <li>A pressure plate, target or daylight detector gives this power; a plain plate is down for any above 0.
     *   <li>A lectern, a container or any other block that comparators read is read as this strength.
     * </ul>
     *
     * @param strength 0 to 15
     * @throws IllegalArgumentException if the strength is out of range, or the block is none of these
     */
    void drive(int strength);
}
