package dev.lamplighter.lamps;

import java.util.Arrays;

/** The oracle: the problem's statement, acted out second by second with every part acting at once. */
final class Statement {
    /** The strength in each cell after each second, until nothing changes. */
    final int[][][] seconds;

    private final Circuit circuit;

    Statement(Circuit circuit) {
        this.circuit = circuit;
        int[][][] history = {after(new int[circuit.width()][circuit.height()], true)};
        while (true) {
            int[][] next = after(history[history.length - 1], false);
            if (Arrays.deepEquals(next, history[history.length - 1])) {
                break;
            }
            history = Arrays.copyOf(history, history.length + 1);
            history[history.length - 1] = next;
        }
        seconds = history;
    }

    int strength(int x, int y) {
        return seconds[seconds.length - 1][x][y];
    }

    int firstSecond(int x, int y) {
        for (int second = 0; second < seconds.length; second++) {
            if (seconds[second][x][y] > 0) {
                return second;
            }
        }
        return -1;
    }

    private int[][] after(int[][] now, boolean start) {
        int[][] next = new int[circuit.width()][circuit.height()];
        for (int x = 0; x < circuit.width(); x++) {
            for (int y = 0; y < circuit.height(); y++) {
                if (circuit.partAt(x, y) == Part.BLOCK) {
                    next[x][y] = 15;
                } else if (circuit.partAt(x, y) != Part.EMPTY && !start) {
                    next[x][y] = Math.max(
                            Math.max(gives(now, x - 1, y), gives(now, x + 1, y)),
                            Math.max(gives(now, x, y - 1), gives(now, x, y + 1)));
                }
            }
        }
        return next;
    }

    private int gives(int[][] now, int x, int y) {
        if (x < 0 || y < 0 || x >= circuit.width() || y >= circuit.height()) {
            return 0;
        }
        return switch (circuit.partAt(x, y)) {
            case BLOCK -> 15;
            case DUST -> Math.max(0, now[x][y] - 1);
            default -> 0;
        };
    }
}
