package dev.lamplighter.game;

import dev.lamplighter.world.Pos;

/**
 * What a run depends on besides the build and its inputs.
 *
 * @param origin the world position of the build's {@code 0 0 0}, which decides the order of dust's updates
 * @param seed decides what the game leaves to chance: which slot a dropper takes from
 */
public record Setting(Pos origin, long seed) {
    /** At {@code 0 0 0}, with seed 0. */
    public static final Setting DEFAULT = new Setting(Pos.ZERO, 0);
}
