/**
 * The best repair of a pipes map, on plain arrays. A map is a set of joints between neighbouring cells; a SAT solver
 * picks the joints near the damage, its unsatisfiable cores bound the cost from below, and rings are forbidden as they
 * turn up. {@link dev.lamplighter.pipes.repair.PipeSearch} is the way in.
 */
@NullMarked
package dev.lamplighter.pipes.repair;

import org.jspecify.annotations.NullMarked;
