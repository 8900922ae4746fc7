/**
 * The reference engine: block by block and update by update, in the game's own order. Every faster engine is checked
 * against it.
 *
 * <p>{@code World} sets blocks and runs ticks, {@code Updates} delivers the news of a change, and one {@code Behaviour}
 * for each family of blocks reacts to it, asking {@link dev.lamplighter.rules} what it should be. All that changes over
 * time is in {@code State}, so a snapshot is a copy of that.
 */
@NullMarked
package dev.lamplighter.game.reference;

import org.jspecify.annotations.NullMarked;
