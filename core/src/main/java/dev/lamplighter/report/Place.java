package dev.lamplighter.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Where something is, in its file's own terms: {@code x y} from 0 in a circuit, {@code row column} from 1 in a pipes
 * map, {@code x y z} in a build.
 *
 * @param coordinates two or three numbers
 */
public record Place(List<Integer> coordinates) {
    /** Copies the list. */
    public Place {
        coordinates = List.copyOf(coordinates);
    }

    /** Returns the place with these coordinates. */
    public static Place of(int... coordinates) {
        return new Place(Arrays.stream(coordinates).boxed().toList());
    }

    /** Returns one coordinate, counting from 0. */
    public int get(int axis) {
        return coordinates.get(axis);
    }

    /** Returns the coordinates with spaces between them, as people type them. */
    @Override
    public String toString() {
        return coordinates.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
