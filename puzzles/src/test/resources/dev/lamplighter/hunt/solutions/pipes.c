/* Finds the empty cell that pipes open into. Right on strict maps. */
#include <stdio.h>
#include <string.h>

char map[27][28];
const char *names = "|-+1234";
/* The tiles that open upwards, to the right, downwards and to the left. */
const char *opening[] = {"|+23", "-+12", "|+14", "-+34"};
const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

int opens(char tile, int side) { return tile && strchr(opening[side], tile); }

int main(void) {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    for (int r = 1; r <= rows; r++) scanf("%s", map[r] + 1);
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= columns; c++)
            for (int t = 0; t < 7 && map[r][c] == '.'; t++) {
                int fits = 1;
                for (int side = 0; side < 4; side++) {
                    char near = map[r + dr[side]][c + dc[side]];
                    int joined = opens(near, (side + 2) % 4);
                    if (joined != opens(names[t], side)) fits = 0;
                }
                if (fits) printf("%d %d %c\n", r, c, names[t]);
            }
    return 0;
}
