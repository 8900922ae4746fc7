/** What the tests of every module need from the machine that they run on. */
@NullMarked
package dev.lamplighter.testing;

import org.jspecify.annotations.NullMarked;
