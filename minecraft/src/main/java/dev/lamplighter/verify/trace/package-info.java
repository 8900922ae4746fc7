/**
 * Watching a run: a {@link dev.lamplighter.verify.trace.Trace} of every change on some signals, its export as a value
 * change dump, and {@link dev.lamplighter.verify.trace.Breakpoint}s.
 */
@NullMarked
package dev.lamplighter.verify.trace;

import org.jspecify.annotations.NullMarked;
