package dev.lamplighter.game;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Pos;

/**
 * One change of one block. The two states are equal where only the level changed, as a comparator's output can.
 *
 * @param tick the game tick in which it happened, or after which a click or command caused it
 * @param pos where
 * @param before the state that it had
 * @param after the state that it has now
 * @param level its signal level now, as {@link Probe#level} gives it
 */
public record Change(long tick, Pos pos, BlockState before, BlockState after, int level) {}
