package dev.lamplighter.report;

import dev.lamplighter.text.Message;

/**
 * One fault.
 *
 * @param rule a stable name for the kind of fault, such as {@code out-of-range}
 * @param severity whether it stops the network from working
 * @param at where to look
 * @param message the cause, and what to do about it
 */
public record Finding(String rule, Severity severity, Place at, Message message) {}
