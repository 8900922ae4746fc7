package dev.lamplighter.report;

/** How much a finding matters. */
public enum Severity {
    /** The network does not work. */
    ERROR,
    /** Probably a mistake, though the network may work. */
    WARNING
}
