package dev.lamplighter.judge.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The ways to make an input shorter or plainer, the largest cut first. */
public final class InputReductions {
    /** An input that must stay large is cut into no more pieces than this, so that shrinking it ends. */
    private static final int MOST_PIECES = 32;

    private static final int MOST_SINGLE_VALUES = 150;

    private final TokenizedInput input;
    private final List<ItemList> lists;
    private final Set<Integer> fixedSites;
    private final List<Supplier<TokenizedInput>> edits = new ArrayList<>();

    private InputReductions(TokenizedInput input) {
        this.input = input;
        this.lists = ItemList.in(input);
        this.fixedSites = input.checked() ? Set.of() : input.countingSites(lists);
    }

    public static List<Supplier<TokenizedInput>> of(TokenizedInput input) {
        return new InputReductions(input).all();
    }

    private List<Supplier<TokenizedInput>> all() {
        List<List<Integer>> sites = input.sites().entrySet().stream()
                .filter(site -> !fixedSites.contains(site.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        List<Integer> places = sites.stream().flatMap(List::stream).sorted().toList();
        List<Integer> few = places.size() <= MOST_SINGLE_VALUES
                ? places
                : sites.stream().map(site -> site.get(0)).limit(MOST_PIECES).toList();
        lists.forEach(this::dropItems);
        if (input.checked() && lists.isEmpty()) {
            dropLines();
        }
        sites.stream()
                .filter(site -> site.size() == 1 || lists.size() > 1)
                .limit(MOST_PIECES)
                .forEach(site -> dropUnusedVertices(site.get(0)));
        sites.stream()
                .filter(site -> site.size() > 1 && input.areIntegers(site))
                .limit(MOST_PIECES)
                .forEach(this::lowerTogether);
        List<Integer> integers =
                places.stream().filter(place -> input.get(place).isInteger()).toList();
        Set<Integer> counting = input.countingSites(lists);
        lowerTogether(integers.stream()
                .filter(place -> !counting.contains(input.get(place).site()))
                .toList());
        few.stream().filter(place -> !input.get(place).isInteger()).forEach(this::shorten);
        List<Integer> fewIntegers =
                few.stream().filter(place -> input.get(place).isInteger()).toList();
        fewIntegers.stream()
                .collect(Collectors.groupingBy(place -> input.get(place).value(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(equal -> equal.size() > 1)
                .forEach(this::lower);
        fewIntegers.forEach(place -> lower(List.of(place)));
        IntStream.range(1, fewIntegers.size()).forEach(i -> lowerTogether(fewIntegers.subList(i - 1, i + 1)));
        few.stream().filter(place -> !input.get(place).isInteger()).forEach(this::makePlainer);
        return edits;
    }

    private void dropItems(ItemList list) {
        boolean references = list.hasReferences();
        for (IntPredicate kept : cuts(list.length())) {
            if (references) {
                edits.add(() -> list.contracting(kept));
            }
            if (!references || input.checked()) {
                edits.add(() -> list.keeping(kept));
            }
        }
    }

    /** A list that only the end of the input ends is missed when the sites are guessed. */
    private void dropLines() {
        int[] lineOf = new int[input.size() + 1];
        Arrays.setAll(
                lineOf,
                place -> place == 0
                        ? 0
                        : lineOf[place - 1] + (input.get(place - 1).endsLine() ? 1 : 0));
        cuts(lineOf[input.size()]).forEach(kept -> edits.add(() -> input.without(place -> !kept.test(lineOf[place]))));
    }

    /** Returns what is left of so many items when a half goes, then a quarter, and so on. One may also stay alone. */
    private static List<IntPredicate> cuts(int length) {
        List<IntPredicate> cuts = new ArrayList<>();
        IntStream.range(0, length > 2 && length <= MOST_PIECES ? length : 0)
                .forEach(alone -> cuts.add(item -> item == alone));
        for (int pieces = 2; pieces <= MOST_PIECES && pieces < 2 * length; pieces *= 2) {
            long count = Math.min(pieces, length);
            LongStream.range(0, count).forEach(piece -> cuts.add(item -> item * count / length != count - 1 - piece));
        }
        if (length > MOST_PIECES) {
            IntStream.of(256, 16, 1)
                    .filter(last -> last < length)
                    .forEach(last -> cuts.add(item -> item < length - last));
        }
        return cuts;
    }

    /** A graph's number of vertices counts no list, but can fall to the number that its edges mention. */
    private void dropUnusedVertices(int count) {
        if (input.get(count).isInteger() && input.checked()) {
            edits.add(() -> {
                List<Integer> vertices = ItemList.references(input, count);
                long used = vertices.stream()
                        .map(place -> input.get(place).text())
                        .distinct()
                        .count();
                return vertices.isEmpty()
                        ? input
                        : input.ranked(vertices).with(List.of(count), token -> token.with(used));
            });
        }
    }

    /** All but the first of these keep a list sorted. */
    private void lowerTogether(List<Integer> places) {
        if (places.size() < 2) {
            return;
        }
        edits.add(() -> input.with(places, token -> token.with(0)));
        edits.add(() -> input.ranked(places));
        edits.add(() -> {
            long excess = places.stream()
                    .map(input::get)
                    .mapToLong(token -> token.value() - token.with(0).value())
                    .min()
                    .orElse(0);
            return input.with(places, token -> token.with(token.value() - excess));
        });
        LongStream.of(1000, 10, 2)
                .forEach(divisor -> edits.add(() -> input.with(places, token -> token.with(token.value() / divisor))));
    }

    /** Tries the plainest values, then those with fewer digits, and then closes in by halves. */
    private void lower(List<Integer> places) {
        InputToken token = input.get(places.get(0));
        long value = token.value();
        long plainest = token.with(0).value();
        long sign = Long.signum(value);
        Set<Long> lower = new LinkedHashSet<>(
                List.of(plainest, plainest + 1, plainest + 2, plainest + 3, Math.abs(value), value % 10, 9 * sign));
        for (long power = 10; power <= Math.abs(value) && power < Long.MAX_VALUE / 10; power *= 10) {
            lower.addAll(List.of(sign * power, sign * (power - 1)));
        }
        lower.addAll(List.of(value / 10, value / 2));
        if (Long.toString(value).length() <= 3) {
            for (long step = (value - plainest) / 4; step != 0; step /= 2) {
                lower.add(value - step);
            }
            lower.addAll(List.of(value - 2 * sign, value - sign));
        }
        lower.forEach(other -> edits.add(() -> input.with(places, each -> each.with(other))));
    }

    /** With no validator, a text whose length is counted, or is that of its neighbours, keeps it. */
    private void shorten(int place) {
        String text = input.get(place).text();
        boolean tied = lists.stream().flatMap(list -> list.parts().stream()).anyMatch(part -> part.item(place) >= 0);
        if (input.checked() || !tied) {
            cuts(text.length())
                    .forEach(kept -> edits.add(
                            () -> input.with(List.of(place), token -> token.with(ItemList.characters(text, kept)))));
        }
    }

    /** Replaces characters by the first, in the alphabet, of those that their site has. */
    private void makePlainer(int place) {
        InputToken token = input.get(place);
        String text = token.text();
        char plainest = (char) input.tokens().stream()
                .filter(other -> other.site() == token.site())
                .flatMapToInt(other -> other.text().chars())
                .filter(c -> c != ' ')
                .min()
                .orElse(' ');
        if (input.checked() && input.text().length() <= 2 * MOST_SINGLE_VALUES) {
            IntStream.range(0, text.length())
                    .mapToObj(index -> text.substring(0, index) + plainest + text.substring(index + 1))
                    .forEach(plainer -> edits.add(() -> input.with(List.of(place), old -> old.with(plainer))));
        }
    }
}
