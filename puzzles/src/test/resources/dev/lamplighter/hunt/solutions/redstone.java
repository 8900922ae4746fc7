// Fifteen rounds, in which every part acts at once.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt(), height = in.nextInt(), count = in.nextInt();
        char[][] kind = new char[width + 2][height + 2];
        int[][] gives = new int[width + 2][height + 2];
        for (int i = 0; i < count; i++) {
            char part = in.next().charAt(9);
            int x = in.nextInt() + 1, y = in.nextInt() + 1;
            kind[x][y] = part;
            if (part == 'b') gives[x][y] = 15;
        }
        boolean all = true;
        for (int round = 0; round < 15; round++) {
            all = true;
            for (int x = 1; x <= width; x++) {
                for (int y = 1; y <= height; y++) {
                    int gets = Math.max(
                            Math.max(gives[x - 1][y], gives[x + 1][y]), Math.max(gives[x][y - 1], gives[x][y + 1]));
                    if (kind[x][y] == 'd') gives[x][y] = gets - 1;
                    if (kind[x][y] == 'l') all &= gets > 0;
                }
            }
        }
        System.out.println(all ? "success" : "failed");
    }
}
