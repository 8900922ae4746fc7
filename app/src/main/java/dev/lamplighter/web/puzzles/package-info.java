/** The puzzles' side of the workbench. It keeps nothing: each request brings the puzzle's whole text. */
@NullMarked
package dev.lamplighter.web.puzzles;

import org.jspecify.annotations.NullMarked;
