/**
 * Where a fault is likely to be: the odd one out among repeated slices, dead ends, and the gates that would mend the
 * outputs by giving another level. All of it only orders the search, and rules nothing out.
 */
@NullMarked
package dev.lamplighter.mend.locate;

import org.jspecify.annotations.NullMarked;
