/**
 * The redstone puzzle, BOJ 28291: will every lamp light? Start at {@link dev.lamplighter.lamps.Circuit}.
 *
 * <p>These are the judge's rules, not the game's: dust feeds all four neighbours, and at most 14 of it may lie between
 * a block and a lamp.
 */
@NullMarked
package dev.lamplighter.lamps;

import org.jspecify.annotations.NullMarked;
