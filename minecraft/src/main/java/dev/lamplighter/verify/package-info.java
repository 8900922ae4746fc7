/**
 * Runs specs. A {@link dev.lamplighter.verify.Plan} is a test that has been checked against its build; an
 * {@link dev.lamplighter.verify.Engine} starts a simulation for it; a {@link dev.lamplighter.verify.Script} is its steps
 * wired to that simulation. {@link dev.lamplighter.verify.SpecRunner} puts the three together.
 */
@NullMarked
package dev.lamplighter.verify;

import org.jspecify.annotations.NullMarked;
