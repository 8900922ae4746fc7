/**
 * The files that hold builds: a reader for each format and a writer for most, behind {@link
 * dev.lamplighter.world.format.BuildReader} and {@link dev.lamplighter.world.format.BuildWriter}. Inside the package, a
 * fault in a file is an {@link IllegalArgumentException} whose message is meant for the user; those two add the source.
 */
@NullMarked
package dev.lamplighter.world.format;

import org.jspecify.annotations.NullMarked;
