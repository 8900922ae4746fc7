// Breadth first from all the blocks at once, counting lamps as they light.
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Front { int x, y, gives; };

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int width, height, count, lamps = 0, lit = 0;
    cin >> width >> height >> count;
    vector<string> kind(50, string(50, '.'));
    vector<Front> queue;
    for (int i = 0; i < count; i++) {
        string name;
        int x, y;
        cin >> name >> x >> y;
        kind.at(y).at(x) = name[9];
        if (name[9] == 'b') queue.push_back({x, y, 15});
        if (name[9] == 'l') lamps++;
    }
    const int dx[] = {1, -1, 0, 0, 1, 1, -1, -1}, dy[] = {0, 0, 1, -1, 1, -1, 1, -1};
    for (size_t head = 0; head < queue.size(); head++) {
        Front from = queue[head];
        for (int d = 0; d < 4; d++) {
            int x = from.x + dx[d], y = from.y + dy[d];
            if (x < 0 || y < 0 || x >= width || y >= height) continue;
            char &cell = kind[y][x];
            if (cell == 'l') lit++, cell = '*';
            if (cell == 'd' && from.gives > 1) queue.push_back({x, y, from.gives - 1}), cell = '*';
        }
    }
    cout << (lit == lamps ? "success" : "failed") << endl;
}
