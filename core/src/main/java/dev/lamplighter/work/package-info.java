/** Long searches: how they are bounded, watched and stopped. */
@NullMarked
package dev.lamplighter.work;

import org.jspecify.annotations.NullMarked;
