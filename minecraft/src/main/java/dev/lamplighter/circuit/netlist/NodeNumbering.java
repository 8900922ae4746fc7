package dev.lamplighter.circuit.netlist;

import dev.lamplighter.grid.Grid;
import java.util.Arrays;

/** Gives each block that becomes a node its number, and finds the number again by the block's cell. */
final class NodeNumbering {
    /** One block can be up to three nodes. */
    enum Role {
        BLOCK,
        /** A repeater's {@code locked}, which changes on its own and sends updates when it does. */
        LOCK,
        /** The signal that a test holds on dust or a diode. */
        DRIVE
    }

    private static final Role[] ROLES = Role.values();
    private static final int PAGE_BITS = 8;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private static final int[] EMPTY_PAGE = new int[PAGE_MASK + 1];

    /** For each cell one more than the number of its first node, or 0. Most cells are air, so pages are made on demand. */
    private final int[][] pages;

    private int[] cells = new int[4 * Netlist.CONSTANTS];
    private byte[] roles = new byte[cells.length];
    private NodeKind[] kinds = new NodeKind[cells.length];
    private int size = Netlist.CONSTANTS;

    NodeNumbering(Grid grid) {
        pages = new int[(grid.cellLimit() >> PAGE_BITS) + 1][];
        Arrays.fill(pages, EMPTY_PAGE);
    }

    /** The nodes of one cell must be added one after another, {@link Role#BLOCK} first. */
    void add(int cell, Role role, NodeKind kind) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
            roles = Arrays.copyOf(roles, 2 * size);
            kinds = Arrays.copyOf(kinds, 2 * size);
        }
        if (role == Role.BLOCK) {
            if (pages[cell >> PAGE_BITS] == EMPTY_PAGE) {
                pages[cell >> PAGE_BITS] = new int[PAGE_MASK + 1];
            }
            pages[cell >> PAGE_BITS][cell & PAGE_MASK] = size + 1;
        }
        cells[size] = cell;
        roles[size] = (byte) role.ordinal();
        kinds[size++] = kind;
    }

    /** The node of the block in a cell, or {@link Netlist#NONE}. */
    int find(int cell) {
        return pages[cell >> PAGE_BITS][cell & PAGE_MASK] - 1;
    }

    int find(int cell, Role role) {
        for (int node = find(cell); isIn(node, cell); node++) {
            if (role(node) == role) {
                return node;
            }
        }
        return Netlist.NONE;
    }

    /** Whether a number is that of one of a cell's nodes. */
    boolean isIn(int node, int cell) {
        return node != Netlist.NONE && node < size && cells[node] == cell;
    }

    int size() {
        return size;
    }

    int cell(int node) {
        return cells[node];
    }

    Role role(int node) {
        return ROLES[roles[node]];
    }

    NodeKind kind(int node) {
        return kinds[node];
    }
}
