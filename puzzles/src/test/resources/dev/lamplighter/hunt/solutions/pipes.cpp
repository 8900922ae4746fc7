// Backtracks along the gas from M. Right on every class of map.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string NAMES = "|-+1234", OPENING[] = {"|+23", "-+12", "|+14", "-+34"};
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int rows, columns, gapRow, gapColumn;
char gapTile;
vector<string> tiles;
bool passed[25][25][2];

bool opens(char tile, int side) { return OPENING[side].find(tile) != string::npos; }

bool flows(int r, int c, int heading, int passesLeft, bool laid) {
    if (r < 0 || c < 0 || r >= rows || c >= columns) return false;
    char &tile = tiles[r][c];
    if (tile == 'Z') return laid && passesLeft == 0;
    if (tile == '.' && !laid) {
        for (char name : NAMES) {
            tile = name, gapRow = r, gapColumn = c, gapTile = name;
            if (flows(r, c, heading, passesLeft + (name == '+' ? 2 : 1), true)) return true;
        }
        tile = '.';
        return false;
    }
    int back = (heading + 2) % 4, out = heading;
    bool &mark = passed[r][c][tile == '+' ? heading % 2 : 0];
    if (!opens(tile, back) || mark) return false;
    while (out == back || !opens(tile, out)) out = (out + 1) % 4;
    mark = true;
    bool arrives = flows(r + DR[out], c + DC[out], out, passesLeft - 1, laid);
    mark = false;
    return arrives;
}

int main() {
    cin >> rows >> columns;
    tiles.resize(rows);
    int passes = 0, r0 = 0, c0 = 0;
    for (int r = 0; r < rows; r++) {
        cin >> tiles[r];
        for (int c = 0; c < columns; c++) {
            if (tiles[r][c] == 'M') r0 = r, c0 = c;
            passes += (NAMES.find(tiles[r][c]) != string::npos) + (tiles[r][c] == '+');
        }
    }
    for (int side = 0; side < 4; side++)
        if (flows(r0 + DR[side], c0 + DC[side], side, passes, false)) break;
    cout << gapRow + 1 << ' ' << gapColumn + 1 << ' ' << gapTile << '\n';
}
