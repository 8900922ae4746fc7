/**
 * Makes a netlist smaller, one optimisation to a file, listed in {@link dev.lamplighter.netlist.pass.Pass}. Each keeps
 * the level of every terminal at every tick, whatever others run before or after it.
 */
@NullMarked
package dev.lamplighter.netlist.pass;

import org.jspecify.annotations.NullMarked;
