/**
 * A build in motion. {@link dev.lamplighter.game.Simulation} is what every engine offers: run ticks, click, read,
 * listen, go back to a snapshot, and save.
 */
@NullMarked
package dev.lamplighter.game;

import org.jspecify.annotations.NullMarked;
