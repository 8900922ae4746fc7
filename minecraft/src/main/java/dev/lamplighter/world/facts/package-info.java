/**
 * What the game knows about blocks and items: properties and their defaults, what conducts, what holds what, what
 * pistons move, stack sizes. The facts are the tables beside these classes, which {@code tools/facts} writes.
 */
@NullMarked
package dev.lamplighter.world.facts;

import org.jspecify.annotations.NullMarked;
