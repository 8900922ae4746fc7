# A clock with a period of one second: a torch that turns itself off through a repeater. The lever, saved on, stops it.
fill ~0 ~0 ~0 ~5 ~0 ~2 smooth_stone

# The loop
setblock ~1 ~1 ~0 stone
setblock ~0 ~1 ~0 lever[face=wall,facing=west,powered=true]
setblock ~2 ~1 ~0 redstone_wall_torch[facing=east,lit=false]
setblock ~3 ~1 ~0 redstone_wire[east=side,north=none,power=0,south=side,west=side]
setblock ~3 ~1 ~1 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~3 ~1 ~2 redstone_wire[east=none,north=side,power=0,south=none,west=side]
setblock ~2 ~1 ~2 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~1 ~1 ~2 redstone_wire[east=side,north=side,power=0,south=none,west=none]
setblock ~1 ~1 ~1 repeater[delay=4,facing=south,locked=false,powered=false]

# The output
setblock ~4 ~1 ~0 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~5 ~1 ~0 redstone_lamp[lit=false]
