/** What Lamplighter has to say about a puzzle or a build, as immutable values that text, JSON and pictures all show. */
@NullMarked
package dev.lamplighter.report;

import org.jspecify.annotations.NullMarked;
