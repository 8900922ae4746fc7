/** Reports as JSON, the same for the command line and the workbench. */
@NullMarked
package dev.lamplighter.json;

import org.jspecify.annotations.NullMarked;
