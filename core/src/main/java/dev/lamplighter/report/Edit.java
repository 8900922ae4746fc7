package dev.lamplighter.report;

import dev.lamplighter.text.Message;

/**
 * One change to one cell or block.
 *
 * @param at where
 * @param from what is there, as its file would name it
 * @param to what should be
 * @param message the change as something to do
 */
public record Edit(Place at, String from, String to, Message message) {}
