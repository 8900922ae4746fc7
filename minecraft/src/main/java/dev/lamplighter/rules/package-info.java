/**
 * What powers, holds and joins what in Java Edition, as pure functions over a {@link dev.lamplighter.rules.BlockView}.
 * Checks, engines and the compiler all call these, so no rule is written twice.
 *
 * <p>A {@link dev.lamplighter.rules.Grid} holds a build as {@link dev.lamplighter.rules.Part}s in numbered cells.
 * {@link dev.lamplighter.rules.Power} and the classes named for a family of blocks give strengths without allocating;
 * {@link dev.lamplighter.rules.Feeds} lists the same routes one by one.
 */
@NullMarked
package dev.lamplighter.rules;

import org.jspecify.annotations.NullMarked;
