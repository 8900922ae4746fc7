/**
 * Finds the smallest input on which someone's solution is wrong, and the mistake behind it. {@link
 * dev.lamplighter.hunt.Hunt} searches, shrinks and diagnoses; a subpackage for each puzzle supplies its cases, their
 * reductions and its known mistakes.
 */
@NullMarked
package dev.lamplighter.hunt;

import org.jspecify.annotations.NullMarked;
