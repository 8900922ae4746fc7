package dev.lamplighter.judge.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A stretch of an input's tokens, and which item of a list each belongs to.
 *
 * @param from the place of its first token
 * @param itemOf for each token from there on, its item, or -1 if it has none
 * @param ofCharacters true if the items are the characters of those tokens instead
 */
record ListPart(int from, List<Integer> itemOf, boolean ofCharacters) {
    /** Finds what there is so many of between two places. A tree's edges count too, as the items from 1 on. */
    static List<ListPart> between(TokenizedInput input, int from, int to, int length) {
        Map<Integer, List<Integer>> sites = new LinkedHashMap<>();
        IntStream.range(from, to)
                .forEach(place -> sites.computeIfAbsent(input.get(place).site(), site -> new ArrayList<>())
                        .add(place));
        List<ListPart> parts = new ArrayList<>();
        int covered = from;
        for (List<Integer> places : sites.values()) {
            boolean edges = places.size() == length - 1
                    && (length > 2
                            || input.get(places.get(0))
                                    .range()
                                    .filter(range -> input.checked() && range.greatest() <= 2)
                                    .isPresent());
            if (places.get(0) >= covered && (edges || places.size() % length == 0)) {
                ListPart spans = spans(input, places, to);
                parts.addAll(
                        places.size() > length
                                ? spans.asGrid(input, length)
                                : List.of(edges ? spans.renumbered(edge -> edge + 1) : spans));
                covered = spans.to();
            }
            if (input.at(places).stream()
                    .allMatch(token -> !token.isInteger() && token.text().length() == length)) {
                List<Integer> marks =
                        new ArrayList<>(Collections.nCopies(places.get(places.size() - 1) - places.get(0) + 1, -1));
                places.forEach(place -> marks.set(place - places.get(0), 0));
                parts.add(new ListPart(places.get(0), marks, true));
            }
        }
        return parts;
    }

    /** Returns the items that start at these places. The last goes on while it is like the others, and to its line's end. */
    static ListPart spans(TokenizedInput input, List<Integer> starts, int limit) {
        List<Integer> itemOf = new ArrayList<>();
        Set<Integer> inside = new HashSet<>();
        int last = starts.size() - 1;
        boolean lines = last == 0 || input.get(starts.get(1) - 1).endsLine();
        for (int place = starts.get(0), item = 0; place < limit; place++) {
            item += item < last && place == starts.get(item + 1) ? 1 : 0;
            if (item < last) {
                inside.add(input.get(place).site());
            } else if (place > starts.get(last)
                    && !inside.contains(input.get(place).site())
                    && (!lines || input.get(place - 1).endsLine())) {
                break;
            }
            itemOf.add(item);
        }
        return new ListPart(starts.get(0), itemOf, false);
    }

    /** Returns these cells as so many rows, as so many columns, or as both. */
    private List<ListPart> asGrid(TokenizedInput input, int length) {
        int each = items() / length;
        int endOfLine = IntStream.range(from, to())
                .filter(place -> input.get(place).endsLine())
                .findFirst()
                .orElse(from);
        boolean columns = item(endOfLine) + 1 == length;
        List<ListPart> parts = new ArrayList<>();
        if (columns) {
            parts.add(renumbered(cell -> cell % length));
        }
        if ((!columns && (input.checked() || item(endOfLine) + 1 == each)) || (columns && each == length)) {
            parts.add(renumbered(cell -> cell / each));
        }
        return parts;
    }

    private ListPart renumbered(UnaryOperator<Integer> item) {
        return new ListPart(from, itemOf.stream().map(item).toList(), false);
    }

    boolean ofEdges() {
        return itemOf.get(0) == 1;
    }

    int to() {
        return from + itemOf.size();
    }

    int item(int place) {
        return place >= from && place < to() ? itemOf.get(place - from) : -1;
    }

    int items() {
        return itemOf.get(itemOf.size() - 1) + 1;
    }

    List<Integer> places() {
        return IntStream.range(from, to())
                .filter(place -> item(place) >= 0)
                .boxed()
                .toList();
    }

    boolean isSequence() {
        return !ofCharacters
                && !ofEdges()
                && IntStream.range(1, itemOf.size()).allMatch(i -> itemOf.get(i - 1) <= itemOf.get(i));
    }
}
