package dev.lamplighter.pipes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The oracle: tries every tile in every empty cell, and follows the gas over plain characters. */
final class EveryTile {
    /** For each tile, pairs of the heading that the gas comes in with and the one that it leaves with. */
    private static final Map<Character, String> TURNS = Map.of(
            '|', "UU DD", '-', "LL RR", '+', "UU DD LL RR", '1', "UR LD", '2', "DR LU", '3', "DL RU", '4', "UL RD");

    private EveryTile() {}

    static List<String> answers(PipeMap map) {
        char[][] grid = characters(map);
        List<String> answers = new ArrayList<>();
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                for (char tile : grid[row][column] == '.' ? "|-+1234".toCharArray() : new char[0]) {
                    grid[row][column] = tile;
                    if (isWhole(grid)) {
                        answers.add((row + 1) + " " + (column + 1) + " " + tile);
                    }
                    grid[row][column] = '.';
                }
            }
        }
        return answers;
    }

    static boolean isWhole(PipeMap map) {
        return isWhole(characters(map));
    }

    private static char[][] characters(PipeMap map) {
        return map.text().lines().skip(1).map(String::toCharArray).toArray(char[][]::new);
    }

    private static boolean isWhole(char[][] grid) {
        int needed = 0;
        int[] source = {};
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                needed += grid[row][column] == '+' ? 2 : TURNS.containsKey(grid[row][column]) ? 1 : 0;
                source = grid[row][column] == 'M' ? new int[] {row, column} : source;
            }
        }
        for (char heading : "UDLR".toCharArray()) {
            if (passesToSink(grid, source[0], source[1], heading) == needed) {
                return true;
            }
        }
        return false;
    }

    private static int passesToSink(char[][] grid, int row, int column, char heading) {
        Set<String> passes = new HashSet<>();
        while (true) {
            row += heading == 'D' ? 1 : heading == 'U' ? -1 : 0;
            column += heading == 'R' ? 1 : heading == 'L' ? -1 : 0;
            char tile =
                    row < 0 || column < 0 || row == grid.length || column == grid[0].length ? '.' : grid[row][column];
            if (tile == 'Z') {
                return passes.size();
            }
            char from = heading;
            List<String> turns = List.of(TURNS.getOrDefault(tile, "  ").split(" ", -1));
            List<String> taken =
                    turns.stream().filter(turn -> turn.indexOf(from) == 0).toList();
            if (taken.isEmpty()) {
                return -1;
            }
            heading = taken.get(0).charAt(1);
            passes.add(row + " " + column + (tile == '+' && (heading == 'U' || heading == 'D') ? " over" : ""));
        }
    }
}
