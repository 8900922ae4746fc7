// Collects the open ends that point at an empty cell. Right on strict maps.
package boj.p2931;

import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Cijevi {
    static final String NAMES = "|-+1234";
    static final int[] SIDES = {0b0101, 0b1010, 0b1111, 0b0110, 0b0011, 0b1001, 0b1100};
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int rows = Integer.parseInt(size[0]), columns = Integer.parseInt(size[1]);
        char[][] map = new char[rows][];
        for (int r = 0; r < rows; r++) map[r] = in.readLine().toCharArray();
        int row = 0, column = 0, open = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                int tile = NAMES.indexOf(map[r][c]);
                for (int side = 0; side < 4 && tile >= 0; side++) {
                    if ((SIDES[tile] >> side & 1) == 1 && map[r + DR[side]][c + DC[side]] == '.') {
                        row = r + DR[side];
                        column = c + DC[side];
                        open |= 1 << (side + 2) % 4;
                    }
                }
            }
        }
        char name = '?';
        for (int tile = 0; tile < 7; tile++) if (SIDES[tile] == open) name = NAMES.charAt(tile);
        System.out.printf("%d %d %c%n", row + 1, column + 1, name);
    }
}
