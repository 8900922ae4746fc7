package dev.lamplighter.judge.cases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits of a valid input that random generators seldom make. */
public final class InputVariations {
    private static final int MOST_SITES = 12;
    private static final int MOST_EDITS_AT_ONCE = 3;

    private static final Comparator<InputToken> ASCENDING = (a, b) -> a.isInteger() && b.isInteger()
            ? Long.compare(a.value(), b.value())
            : a.text().compareTo(b.text());

    private final TokenizedInput input;
    private final List<ItemList> lists;
    private final List<List<Integer>> sites;

    public InputVariations(TokenizedInput input) {
        this(input, Optional.empty());
    }

    /** Takes the sites that count lists, if they are known from an earlier form of the input. */
    private InputVariations(TokenizedInput input, Optional<Set<Integer>> knownCounting) {
        this.input = input;
        this.lists = ItemList.in(input);
        Set<Integer> counting = knownCounting.orElse(input.countingSites(lists));
        this.sites = input.sites().entrySet().stream()
                .filter(site -> !counting.contains(site.getKey()))
                .map(Map.Entry::getValue)
                .limit(MOST_SITES)
                .toList();
    }

    /** Returns the least and the greatest of each value, one item, equal items, sorted lists and reversed pairs. */
    public List<TokenizedInput> boundaries() {
        List<TokenizedInput> edits = new ArrayList<>();
        List<List<Integer>> numeric =
                new ArrayList<>(sites.stream().filter(input::areIntegers).toList());
        numeric.add(0, numeric.stream().flatMap(List::stream).toList());
        for (List<Integer> places : numeric) {
            edits.add(input.with(places, token -> token.with(token.greatest())));
            edits.add(input.with(places, token -> token.with(token.least())));
        }
        for (ItemList list : lists.subList(0, Math.min(lists.size(), 3))) {
            edits.add(only(list, item -> item == 0));
            if (list.isSequence()) {
                edits.add(list.arranged(List.of(0, 0)));
                edits.add(list.arranged(IntStream.range(0, 2 * list.length())
                        .mapToObj(i -> i % list.length())
                        .toList()));
            }
        }
        for (int i = 0; i < sites.size(); i++) {
            List<Integer> places = sites.get(i);
            edits.add(input.with(
                    places, token -> token.with(input.get(places.get(0)).text())));
            edits.add(sorted(input, places, ASCENDING));
            edits.add(sorted(input, places, ASCENDING.reversed()));
            edits.add(swappedWithNext(places));
        }
        return edits;
    }

    /** Returns the input after a few random edits. */
    public TokenizedInput random(Random random) {
        // A count that an edit brings down to 1 no longer looks like one. With no validator, it must stay one.
        Optional<Set<Integer>> counting = input.checked() ? Optional.empty() : Optional.of(input.countingSites(lists));
        TokenizedInput edited = input;
        for (int left = random.nextInt(MOST_EDITS_AT_ONCE); left >= 0; left--) {
            edited = new InputVariations(edited, counting).editedOnce(random);
        }
        return edited;
    }

    private TokenizedInput editedOnce(Random random) {
        if (!lists.isEmpty() && (sites.isEmpty() || random.nextInt(3) == 0)) {
            ItemList list = any(lists, random);
            int item = random.nextInt(list.length());
            return list.isSequence() && random.nextBoolean()
                    ? list.arranged(IntStream.rangeClosed(0, list.length())
                            .mapToObj(i -> i > item ? i - 1 : i)
                            .toList())
                    : only(list, other -> other != item);
        }
        if (sites.isEmpty()) {
            return input;
        }
        List<Integer> site = any(sites, random);
        List<Integer> places = random.nextInt(4) == 0 ? site : List.of(any(site, random));
        if (random.nextInt(8) == 0) {
            return swappedWithNext(places);
        }
        TokenizedInput edited = input.with(places, token -> varied(token, input.get(any(site, random)), random));
        // A list that is sorted may have to be.
        boolean wasSorted = site.size() > 2 && sorted(input, site, ASCENDING).equals(input);
        return wasSorted ? sorted(edited, site, ASCENDING) : edited;
    }

    private static InputToken varied(InputToken token, InputToken sibling, Random random) {
        if (!token.isInteger() || !sibling.isInteger()) {
            char[] text = token.text().toCharArray();
            if (text.length > 0 && !sibling.text().isEmpty()) {
                text[random.nextInt(text.length)] =
                        sibling.text().charAt(random.nextInt(sibling.text().length()));
            }
            return token.isInteger() ? token : token.with(random.nextInt(4) == 0 ? sibling.text() : new String(text));
        }
        double share = random.nextDouble();
        return token.with(
                switch (random.nextInt(7)) {
                    case 0 -> token.least();
                    case 1 -> token.greatest();
                    case 2 -> sibling.value();
                    case 3 -> sibling.value() + 1;
                    case 4 -> token.value() - 1;
                    case 5 -> random.nextInt(4);
                    default -> Math.round(share * token.least() + (1 - share) * token.greatest());
                });
    }

    private static TokenizedInput only(ItemList list, IntPredicate kept) {
        return list.hasReferences() ? list.contracting(kept) : list.keeping(kept);
    }

    private static TokenizedInput sorted(TokenizedInput input, List<Integer> places, Comparator<InputToken> order) {
        return input.with(places, input.at(places).stream().sorted(order).toList());
    }

    /** Reverses the pairs that start at these places, where both values fit the other's range. */
    private TokenizedInput swappedWithNext(List<Integer> places) {
        Set<Integer> editable =
                sites.stream().map(site -> input.get(site.get(0)).site()).collect(Collectors.toSet());
        List<InputToken> tokens = new ArrayList<>(input.tokens());
        for (int place : places) {
            InputToken first = tokens.get(place);
            if (!first.endsLine() && place + 1 < tokens.size()) {
                InputToken second = tokens.get(place + 1);
                if (first.isInteger() && second.isInteger() && editable.contains(second.site())) {
                    tokens.set(place, first.with(second.value()));
                    tokens.set(place + 1, second.with(first.value()));
                }
            }
        }
        return new TokenizedInput(tokens, input.checked());
    }

    /** Returns each test of an input as an input of its own, and last the tests in reverse order; or nothing. */
    public List<TokenizedInput> testsAloneAndReversed() {
        return lists.stream()
                .filter(list -> list.isSequence()
                        && list.parts().size() == 1
                        && list.parts().get(0).from() <= 1
                        && list.length() <= MOST_SITES)
                .limit(1)
                .flatMap(list -> Stream.concat(
                        IntStream.range(0, list.length()).mapToObj(test -> list.arranged(List.of(test))),
                        Stream.of(list.arranged(IntStream.range(0, list.length())
                                .mapToObj(i -> list.length() - 1 - i)
                                .toList()))))
                .toList();
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
