package dev.lamplighter.world;

import dev.lamplighter.world.nbt.Compound;
import java.util.List;
import java.util.Set;

/**
 * An immutable NBT compound: the data of a block entity, an entity or an item. It is written and printed as SNBT, the
 * text that commands use. As in the game, asking for a key that is absent or of another type gives zero or nothing.
 *
 * <p>Instances come from {@link #parse} and from builds; do not implement this interface.
 */
public interface Nbt {
    /** {@return the compound with no keys} */
    static Nbt empty() {
        return Compound.EMPTY;
    }

    /**
     * Reads SNBT.
     *
     * @param snbt such as <code>{Items:[{Slot:0b,id:"minecraft:redstone",count:5}]}</code>
     * @return the compound
     * @throws IllegalArgumentException if the text is not one whole compound
     */
    static Nbt parse(String snbt) {
        return Compound.parse(snbt);
    }

    /** {@return the keys, in alphabetical order} */
    Set<String> keys();

    /** {@return whether there are no keys} */
    boolean isEmpty();

    /**
     * {@return whether there is a value for a key}
     *
     * @param key the key
     */
    boolean has(String key);

    /**
     * {@return a number of any type as an int, or 0}
     *
     * @param key the key
     */
    int getInt(String key);

    /**
     * {@return a string, or the empty string}
     *
     * @param key the key
     */
    String getString(String key);

    /**
     * {@return a nested compound, or the empty one}
     *
     * @param key the key
     */
    Nbt getCompound(String key);

    /**
     * {@return the compounds in a list, such as a container's {@code Items}, or none}
     *
     * @param key the key
     */
    List<Nbt> getCompounds(String key);

    /**
     * {@return this compound with another's keys added, replacing those that both have}
     *
     * @param changes the keys to set
     */
    Nbt with(Nbt changes);

    /**
     * {@return whether this holds all that a pattern does} As in {@code /execute if block}, other keys are ignored and
     * each element of a list must be found somewhere in the list here.
     *
     * @param pattern what must be present
     */
    boolean contains(Nbt pattern);

    /** {@return the compound as SNBT} */
    @Override
    String toString();
}
