/**
 * NBT beneath the model: the library's tags behind {@link dev.lamplighter.world.Nbt}, and streaming to and from files
 * within limits. Damaged data is an {@link IllegalArgumentException} whose message is meant for the user.
 */
@NullMarked
package dev.lamplighter.world.nbt;

import org.jspecify.annotations.NullMarked;
