package dev.lamplighter.pipes.repair;

import static dev.lamplighter.pipes.repair.Plan.OUTSIDE;
import static dev.lamplighter.pipes.repair.Plan.SIDES;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A fact about every whole map that rules out a ring: if the route uses some joint of a set, it gets there from a joint
 * outside. The set is the ring, widened over the free cells around it, so that nudging the ring aside does not help.
 *
 * @param witness one step of the ring
 * @param doors steps by which the route might enter the set
 * @param bends cells where it might enter by turning
 */
record Cut(int witness, List<Integer> doors, List<Integer> bends) {
    private static final int NORTH_SOUTH = 0b0101;
    private static final int EAST_WEST = 0b1010;

    /** Returns cuts that the shapes break, from the ring itself outwards. */
    static List<Cut> around(int[] ring, Plan plan, byte[] shapes, Zone zone) {
        Map<Integer, Integer> inside = new LinkedHashMap<>();
        for (int step : ring) {
            include(inside, plan, step / SIDES, step % SIDES);
        }
        int witness = IntStream.of(ring)
                .filter(step -> !zone.isLoose(step / SIDES))
                .findFirst()
                .orElse(ring[0]);
        List<Cut> cuts = new ArrayList<>(List.of(of(witness, inside, shapes)));
        Map<Integer, Integer> own = Map.copyOf(inside);
        while (widen(inside, own, plan, shapes, zone)) {
            cuts.add(of(witness, inside, shapes));
        }
        return cuts;
    }

    void impose(Zone zone, Sat sat) {
        IntStream.Builder clause = IntStream.builder().add(Sat.not(zone.pipe(witness / SIDES, witness % SIDES)));
        doors.forEach(step -> clause.add(zone.pipe(step / SIDES, step % SIDES)));
        bends.forEach(cell -> clause.add(zone.bend(cell)));
        sat.require(clause.build().filter(literal -> literal != Sat.FALSE).toArray());
    }

    /** Takes in all sides of each loose cell on the border that no other strand passes through. */
    private static boolean widen(
            Map<Integer, Integer> inside, Map<Integer, Integer> own, Plan plan, byte[] shapes, Zone zone) {
        List<Integer> border = inside.keySet().stream()
                .filter(cell -> inside.getOrDefault(cell, 0) != Plan.CROSS
                        && zone.isLoose(cell)
                        && shapes[cell] == own.getOrDefault(cell, 0))
                .toList();
        for (int cell : border) {
            for (int side = 0; side < SIDES; side++) {
                include(inside, plan, cell, side);
            }
        }
        return !border.isEmpty();
    }

    private static void include(Map<Integer, Integer> inside, Plan plan, int cell, int side) {
        inside.merge(cell, 1 << side, (a, b) -> a | b);
        if (plan.neighbour(cell, side) != OUTSIDE) {
            inside.merge(plan.neighbour(cell, side), 1 << Plan.opposite(side), (a, b) -> a | b);
        }
    }

    private static Cut of(int witness, Map<Integer, Integer> inside, byte[] shapes) {
        List<Integer> doors = new ArrayList<>();
        List<Integer> bends = new ArrayList<>();
        inside.forEach((cell, sides) -> {
            int used = shapes[cell] & sides;
            if (sides == Plan.CROSS) {
                return;
            }
            // To pass between the set and the rest, the route needs a side of each: name those that are shut now.
            int shut = used == 0 ? sides : Plan.CROSS & ~sides;
            if (used != 0 && (sides == NORTH_SOUTH || sides == EAST_WEST)) {
                bends.add(cell);
            } else {
                IntStream.range(0, SIDES)
                        .filter(side -> Plan.opens(shut, side))
                        .forEach(side -> doors.add(cell * SIDES + side));
            }
        });
        return new Cut(witness, doors, bends);
    }
}
