/** The parts of the {@code repair} command. */
@NullMarked
package dev.lamplighter.cli.repair;

import org.jspecify.annotations.NullMarked;
