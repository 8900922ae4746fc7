# Follows the gas to the gap, and looks round it. Right on strict maps.
STEP = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
BACK = {"U": "D", "R": "L", "D": "U", "L": "R"}
OPEN = {"|": "UD", "-": "RL", "+": "URDL", "1": "RD", "2": "UR", "3": "UL", "4": "DL"}

rows, columns = map(int, input().split())
tiles = {(r, c): tile for r in range(rows) for c, tile in enumerate(input())}


def near(at, side):
    return at[0] + STEP[side][0], at[1] + STEP[side][1]


def joined(at):
    return "".join(side for side in STEP if BACK[side] in OPEN.get(tiles.get(near(at, side)), ""))


at = next(at for at in tiles if tiles[at] == "M")
heading = joined(at)[0]
while tiles[at := near(at, heading)] != ".":
    if tiles[at] != "+":
        heading = OPEN[tiles[at]].replace(BACK[heading], "")
name = next((name for name in OPEN if OPEN[name] == joined(at)), "?")
print(at[0] + 1, at[1] + 1, name)
