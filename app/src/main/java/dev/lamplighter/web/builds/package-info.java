/**
 * The builds' side of the workbench. Each open build has a session with a simulation, of which the page is sent the
 * whole once and then only changes. The page keeps the file and the spec, so a session can be closed at any time.
 */
@NullMarked
package dev.lamplighter.web.builds;

import org.jspecify.annotations.NullMarked;
