/** The command line: a class for each command, which reads its options, calls a library and prints the result. */
@NullMarked
package dev.lamplighter.cli;

import org.jspecify.annotations.NullMarked;
