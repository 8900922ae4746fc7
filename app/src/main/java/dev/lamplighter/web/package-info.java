/**
 * The workbench: a server on the loopback interface, and the page that it serves. The page draws and takes clicks;
 * every verdict comes from here. The routes under {@code /api} are private to that page, which ships with them.
 */
@NullMarked
package dev.lamplighter.web;

import org.jspecify.annotations.NullMarked;
