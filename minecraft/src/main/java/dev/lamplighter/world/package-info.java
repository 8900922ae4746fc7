/**
 * A Minecraft build as immutable values: positions, block states, block entity data and the {@link
 * dev.lamplighter.world.Build} that holds them. Text forms are those of the game's {@code /setblock} command.
 */
@NullMarked
package dev.lamplighter.world;

import org.jspecify.annotations.NullMarked;
