package dev.lamplighter.pipes.repair;

import static dev.lamplighter.pipes.repair.Plan.SIDES;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A fact about every whole map: if the route uses one joint of a set, it gets there from a joint outside the set.
 *
 * @param witness a step within the set
 * @param doors steps by which the route might enter
 * @param bends cells where it might enter by turning
 */
record Cut(int witness, List<Integer> doors, List<Integer> bends) {

    void impose(Zone zone, Sat sat) {
        IntStream.Builder clause = IntStream.builder().add(Sat.not(zone.pipe(witness / SIDES, witness % SIDES)));
        doors.forEach(step -> clause.add(zone.pipe(step / SIDES, step % SIDES)));
        bends.forEach(cell -> clause.add(zone.bend(cell)));
        sat.require(clause.build().filter(literal -> literal != Sat.FALSE).toArray());
    }
}
