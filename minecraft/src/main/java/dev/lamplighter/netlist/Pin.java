package dev.lamplighter.netlist;

/** One of a node's two inputs. Each takes the strongest of what feeds it. */
public enum Pin {
    BACK,
    SIDE
}
