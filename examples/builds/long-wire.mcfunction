# Two levers, both on, and two dark lamps. `lamplighter check` says why.
fill 0 0 0 18 0 2 smooth_stone

# The first wire is 17 dust long, and a signal carries for 15.
setblock 0 1 0 lever[face=floor,facing=east,powered=true]
setblock 1 1 0 redstone_wire[east=side,west=side,power=15]
setblock 2 1 0 redstone_wire[east=side,west=side,power=14]
setblock 3 1 0 redstone_wire[east=side,west=side,power=13]
setblock 4 1 0 redstone_wire[east=side,west=side,power=12]
setblock 5 1 0 redstone_wire[east=side,west=side,power=11]
setblock 6 1 0 redstone_wire[east=side,west=side,power=10]
setblock 7 1 0 redstone_wire[east=side,west=side,power=9]
setblock 8 1 0 redstone_wire[east=side,west=side,power=8]
setblock 9 1 0 redstone_wire[east=side,west=side,power=7]
setblock 10 1 0 redstone_wire[east=side,west=side,power=6]
setblock 11 1 0 redstone_wire[east=side,west=side,power=5]
setblock 12 1 0 redstone_wire[east=side,west=side,power=4]
setblock 13 1 0 redstone_wire[east=side,west=side,power=3]
setblock 14 1 0 redstone_wire[east=side,west=side,power=2]
setblock 15 1 0 redstone_wire[east=side,west=side,power=1]
setblock 16 1 0 redstone_wire[east=side,west=side,power=0]
setblock 17 1 0 redstone_wire[east=side,west=side,power=0]
setblock 18 1 0 redstone_lamp

# The second goes through glass, which does not conduct.
setblock 0 1 2 lever[face=floor,facing=east,powered=true]
setblock 1 1 2 redstone_wire[east=side,west=side,power=15]
setblock 2 1 2 repeater[facing=west,powered=true]
setblock 3 1 2 glass
fill 4 1 2 6 1 2 redstone_wire[east=side,west=side]
setblock 7 1 2 redstone_lamp
