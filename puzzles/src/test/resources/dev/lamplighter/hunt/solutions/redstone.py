# Breadth first from each block in turn.
import sys

words = sys.stdin.read().split()
parts = {(int(words[i + 1]), int(words[i + 2])): words[i][9] for i in range(3, len(words), 3)}
blocks = [at for at in parts if parts[at] == "b"]
power = {}
for block in blocks:
    queue = [(block, 15)]
    for (x, y), gives in queue:
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if near in parts and power.get(near, 0) < gives:
                power[near] = gives
                if parts[near] == "d" and gives > 1:
                    queue.append((near, gives - 1))
print("success" if all(at in power for at in parts if parts[at] == "l") else "failed")
