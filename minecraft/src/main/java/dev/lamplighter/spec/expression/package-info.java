/**
 * The conditions that specs claim: Java's operators over ports and whole numbers of any size. An
 * {@link dev.lamplighter.spec.expression.Expression} is a plain tree; a
 * {@link dev.lamplighter.spec.expression.Condition} evaluates one exactly, in machine words where they suffice.
 */
@NullMarked
package dev.lamplighter.spec.expression;

import org.jspecify.annotations.NullMarked;
