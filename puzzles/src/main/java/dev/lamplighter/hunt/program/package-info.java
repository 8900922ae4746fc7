/**
 * Builds someone's program and runs it as a judge would: on one input at a time, within limits, in a folder that is
 * thrown away. It contains accidents such as loops, floods and stray processes. It is no sandbox.
 */
@NullMarked
package dev.lamplighter.hunt.program;

import org.jspecify.annotations.NullMarked;
