# A solution to the redstone puzzle that passes the samples, with one mistake. docs/hunt.md hunts it down.
from collections import deque

width, height = map(int, input().split())
parts = {}
for _ in range(int(input())):
    kind, x, y = input().split()
    parts[int(x), int(y)] = kind

visited = set()
for start, kind in parts.items():
    if kind != "redstone_block":
        continue
    queue = deque([(start, 15)])
    while queue:
        (x, y), strength = queue.popleft()
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if near in parts and near not in visited:
                visited.add(near)
                if parts[near] == "redstone_dust" and strength > 1:
                    queue.append((near, strength - 1))

lamps = [at for at, kind in parts.items() if kind == "redstone_lamp"]
print("success" if all(lamp in visited for lamp in lamps) else "failed")
