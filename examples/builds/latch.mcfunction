# A set-reset latch: two torches, each holding the other off. It remembers which button was pressed last.
fill ~0 ~0 ~0 ~5 ~0 ~4 smooth_stone

# The torch that is lit after a reset
setblock ~3 ~1 ~3 stone
setblock ~2 ~1 ~3 redstone_wall_torch[facing=west,lit=true]
setblock ~1 ~1 ~3 redstone_wire[east=side,north=none,power=15,south=none,west=side]
setblock ~0 ~1 ~3 redstone_wire[east=side,north=side,power=14,south=none,west=none]
setblock ~0 ~1 ~2 redstone_wire[east=none,north=side,power=13,south=side,west=none]
setblock ~3 ~1 ~4 stone_button[face=wall,facing=south,powered=false]

# The torch that is lit after a set
setblock ~0 ~1 ~1 stone
setblock ~1 ~1 ~1 redstone_wall_torch[facing=east,lit=false]
setblock ~2 ~1 ~1 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~3 ~1 ~1 redstone_wire[east=side,north=none,power=0,south=side,west=side]
setblock ~3 ~1 ~2 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~0 ~1 ~0 stone_button[face=wall,facing=north,powered=false]

# The output
setblock ~4 ~1 ~1 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~5 ~1 ~1 redstone_lamp[lit=false]
