/** The faulty solutions that the hunt is measured on, and the plain random testing that it is compared with. */
@NullMarked
package dev.lamplighter.bench.hunt;

import org.jspecify.annotations.NullMarked;
