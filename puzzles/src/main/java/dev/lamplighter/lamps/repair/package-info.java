/**
 * The cheapest repair of a circuit, on plain arrays. A repair is a forest of wires, each at most 14 dust deep below a
 * block. {@link dev.lamplighter.lamps.repair.LampSearch} is the way in.
 */
@NullMarked
package dev.lamplighter.lamps.repair;

import org.jspecify.annotations.NullMarked;
