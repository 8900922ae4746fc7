/** Each kind of file behind one interface, so that a command or the workbench treats them all alike. */
@NullMarked
package dev.lamplighter.subject;

import org.jspecify.annotations.NullMarked;
