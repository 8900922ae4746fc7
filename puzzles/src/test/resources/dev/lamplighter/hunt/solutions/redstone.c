/* Depth first, entering a cell again with a stronger signal. */
#include <stdio.h>

int width, height, count;
char kind[50][50];
int power[50][50];

void give(int x, int y, int strength) {
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    if (!kind[x][y] || strength <= power[x][y]) return;
    power[x][y] = strength;
    if (kind[x][y] == 'l') return;
    give(x + 1, y, strength - 1);
    give(x, y + 1, strength - 1);
    give(x - 1, y, strength - 1);
    give(x, y - 1, strength - 1);
}

int main(void) {
    scanf("%d %d %d", &width, &height, &count);
    for (int i = 0; i < count; i++) {
        char name[20];
        int x, y;
        scanf("%s %d %d", name, &x, &y);
        kind[x][y] = name[9];
    }
    for (int x = 0; x < width; x++)
        for (int y = 0; y < height; y++)
            if (kind[x][y] == 'b') give(x, y, 16);
    int dark = 0;
    for (int x = 0; x < width; x++)
        for (int y = 0; y < height; y++)
            if (kind[x][y] == 'l' && power[x][y] == 0) dark++;
    puts(dark ? "failed" : "success");
    return 0;
}
