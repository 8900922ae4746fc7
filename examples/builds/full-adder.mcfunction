# A full adder: two half adders, one after the other.
# A half adder is one line of dust and three comparators in subtract mode. The two side by side give the sum:
# they see the same strength at back and side unless just one input is on. The third takes the sum from the
# line, which leaves the carry.
fill ~0 ~0 ~0 ~10 ~0 ~16 smooth_stone

# a + b
setblock ~0 ~1 ~0 lever[face=floor,facing=north,powered=false]
setblock ~3 ~1 ~0 lever[face=floor,facing=north,powered=false]
setblock ~0 ~1 ~1 repeater[delay=1,facing=north,locked=false,powered=false]
setblock ~3 ~1 ~1 repeater[delay=1,facing=north,locked=false,powered=false]
setblock ~0 ~1 ~2 redstone_wire[east=side,north=side,power=0,south=side,west=none]
setblock ~1 ~1 ~2 redstone_wire[east=side,north=none,power=0,south=side,west=side]
setblock ~2 ~1 ~2 redstone_wire[east=side,north=none,power=0,south=side,west=side]
setblock ~3 ~1 ~2 redstone_wire[east=side,north=side,power=0,south=side,west=side]
setblock ~0 ~1 ~3 redstone_wire[east=side,north=side,power=0,south=none,west=none]
setblock ~3 ~1 ~3 redstone_wire[east=none,north=side,power=0,south=none,west=side]
setblock ~1 ~1 ~3 comparator[facing=north,mode=subtract,powered=false]
setblock ~2 ~1 ~3 comparator[facing=north,mode=subtract,powered=false]
setblock ~1 ~1 ~4 redstone_wire[east=side,north=side,power=0,south=none,west=none]
setblock ~2 ~1 ~4 redstone_wire[east=none,north=side,power=0,south=side,west=side]
setblock ~2 ~1 ~5 repeater[delay=1,facing=north,locked=false,powered=false]
setblock ~2 ~1 ~6 redstone_wire[east=side,north=side,power=0,south=none,west=none]
setblock ~3 ~1 ~6 redstone_wire[east=side,north=none,power=0,south=side,west=side]
setblock ~4 ~1 ~6 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~4 ~1 ~2 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~5 ~1 ~2 redstone_wire[east=none,north=none,power=0,south=side,west=side]
setblock ~5 ~1 ~3 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~5 ~1 ~4 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~5 ~1 ~5 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~5 ~1 ~6 comparator[facing=north,mode=subtract,powered=false]
setblock ~5 ~1 ~7 redstone_wire[east=side,north=side,power=0,south=none,west=none]
setblock ~6 ~1 ~7 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~7 ~1 ~7 redstone_wire[east=side,north=none,power=0,south=side,west=side]

# that sum + the carry in
setblock ~3 ~1 ~7 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~0 ~1 ~8 repeater[delay=1,facing=north,locked=false,powered=false]
setblock ~3 ~1 ~8 repeater[delay=1,facing=north,locked=false,powered=false]
setblock ~0 ~1 ~9 redstone_wire[east=side,north=side,power=0,south=side,west=none]
setblock ~1 ~1 ~9 redstone_wire[east=side,north=none,power=0,south=side,west=side]
setblock ~2 ~1 ~9 redstone_wire[east=side,north=none,power=0,south=side,west=side]
setblock ~3 ~1 ~9 redstone_wire[east=side,north=side,power=0,south=side,west=side]
setblock ~0 ~1 ~10 redstone_wire[east=side,north=side,power=0,south=none,west=none]
setblock ~3 ~1 ~10 redstone_wire[east=none,north=side,power=0,south=none,west=side]
setblock ~1 ~1 ~10 comparator[facing=north,mode=subtract,powered=false]
setblock ~2 ~1 ~10 comparator[facing=north,mode=subtract,powered=false]
setblock ~1 ~1 ~11 redstone_wire[east=side,north=side,power=0,south=none,west=none]
setblock ~2 ~1 ~11 redstone_wire[east=none,north=side,power=0,south=side,west=side]
setblock ~2 ~1 ~12 repeater[delay=1,facing=north,locked=false,powered=false]
setblock ~2 ~1 ~13 redstone_wire[east=side,north=side,power=0,south=side,west=none]
setblock ~3 ~1 ~13 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~4 ~1 ~13 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~4 ~1 ~9 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~5 ~1 ~9 redstone_wire[east=none,north=none,power=0,south=side,west=side]
setblock ~5 ~1 ~10 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~5 ~1 ~11 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~5 ~1 ~12 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~5 ~1 ~13 comparator[facing=north,mode=subtract,powered=false]
setblock ~5 ~1 ~14 redstone_wire[east=side,north=side,power=0,south=none,west=none]
setblock ~6 ~1 ~14 redstone_wire[east=side,north=none,power=0,south=none,west=side]
setblock ~7 ~1 ~14 redstone_wire[east=none,north=side,power=0,south=none,west=side]

# either carry is the carry out
setblock ~7 ~1 ~13 repeater[delay=1,facing=south,locked=false,powered=false]
setblock ~7 ~1 ~12 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~7 ~1 ~11 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~7 ~1 ~10 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~7 ~1 ~9 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~7 ~1 ~8 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~8 ~1 ~7 redstone_wire[east=side,north=none,power=0,south=none,west=side]

# the sum
setblock ~2 ~1 ~14 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~2 ~1 ~15 redstone_wire[east=none,north=side,power=0,south=side,west=none]
setblock ~2 ~1 ~16 redstone_lamp[lit=false]

# the carry in and out
setblock ~0 ~1 ~7 lever[face=floor,facing=north,powered=false]
setblock ~9 ~1 ~7 redstone_lamp[lit=false]

# signs
setblock ~1 ~1 ~0 oak_sign[rotation=8]{front_text:{messages:['"a"','""','""','""']}}
setblock ~4 ~1 ~0 oak_sign[rotation=8]{front_text:{messages:['"b"','""','""','""']}}
setblock ~0 ~1 ~6 oak_sign[rotation=4]{front_text:{messages:['"cin"','""','""','""']}}
setblock ~3 ~1 ~16 oak_sign[rotation=0]{front_text:{messages:['"sum"','""','""','""']}}
setblock ~10 ~1 ~7 oak_sign[rotation=12]{front_text:{messages:['"cout"','""','""','""']}}
