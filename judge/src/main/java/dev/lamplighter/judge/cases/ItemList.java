package dev.lamplighter.judge.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Items that can be taken out of an input or repeated: numbers, edges, rows, columns, characters or whole tests. An
 * edit changes the number that counts them too.
 *
 * @param input the input that holds them
 * @param count the place of the number that counts them, or -1 if none does
 * @param length how many there are
 * @param parts where they are; arrays side by side, or a square's rows and columns, are several parts of one list
 */
record ItemList(TokenizedInput input, int count, int length, List<ListPart> parts) {
    /** Each test repeats the lists of the first, and a few of them are enough to edit. */
    private static final int MOST_PER_SITE = 6;

    /** A validator has far fewer sites, but a wrong guess can have one for each word. */
    private static final int MOST_SITES = 64;

    static List<ItemList> in(TokenizedInput input) {
        List<ItemList> lists = new ArrayList<>();
        Map<Integer, List<Integer>> sites = input.sites();
        for (List<Integer> places : sites.values().stream().limit(MOST_SITES).toList()) {
            List<List<ItemList>> each = IntStream.range(0, Math.min(places.size(), MOST_PER_SITE))
                    .filter(i -> input.get(places.get(i)).isInteger()
                            && input.get(places.get(i)).value() > 1)
                    .mapToObj(i ->
                            countedBy(input, places.get(i), i + 1 < places.size() ? places.get(i + 1) : input.size()))
                    .toList();
            // A site that counts something only now and then does so by chance.
            if (each.stream().noneMatch(List::isEmpty)) {
                each.forEach(lists::addAll);
            }
        }
        if (input.checked() || lists.isEmpty()) {
            sites.values().stream()
                    .filter(places -> places.size() > 1)
                    .map(places -> ListPart.spans(input, places, input.size()))
                    .filter(part -> lists.stream().noneMatch(list -> list.startsAt(part.from())))
                    .limit(2)
                    .toList()
                    .forEach(part -> lists.add(new ItemList(input, -1, part.items(), List.of(part))));
        }
        return lists;
    }

    /** Two numbers are often equal by chance, so each part is also offered alone if a validator will decide. */
    private static List<ItemList> countedBy(TokenizedInput input, int count, int end) {
        int length = (int) Math.min(input.get(count).value(), Integer.MAX_VALUE);
        List<ListPart> parts = ListPart.between(input, count + 1, end, length);
        // Rows that have a count of their own are one fewer by chance, and are no tree's edges.
        if (!input.checked() && !headings(input, count, parts, length - 1).isEmpty()) {
            parts.removeIf(ListPart::ofEdges);
        }
        List<ItemList> lists = new ArrayList<>();
        if (!parts.isEmpty()) {
            lists.add(new ItemList(input, count, length, parts));
        }
        if (parts.size() > 1 && input.checked()) {
            parts.forEach(part -> lists.add(new ItemList(input, count, length, List.of(part))));
        }
        return lists;
    }

    boolean isCounted() {
        return count >= 0;
    }

    private boolean startsAt(int place) {
        return parts.stream().anyMatch(part -> !part.ofCharacters() && part.item(place) == part.item(part.from()));
    }

    /** Returns the input with only these items. */
    TokenizedInput keeping(IntPredicate kept) {
        return keeping(input, kept);
    }

    private TokenizedInput keeping(TokenizedInput whole, IntPredicate kept) {
        TokenizedInput edited =
                withLength(whole, IntStream.range(0, length).filter(kept).count());
        for (ListPart part : parts) {
            if (part.ofCharacters()) {
                edited = edited.with(part.places(), token -> token.with(characters(token.text(), kept)));
            }
        }
        return edited.without(lost(kept));
    }

    /** Returns the places whose tokens go. The first vertex that stays becomes the root, which has no edge. */
    private IntPredicate lost(IntPredicate kept) {
        int root = IntStream.range(0, length).filter(kept).findFirst().orElse(0);
        return place -> parts.stream()
                .filter(part -> !part.ofCharacters() && part.item(place) >= 0)
                .anyMatch(part -> !kept.test(part.item(place)) || (part.ofEdges() && part.item(place) == root));
    }

    static String characters(String text, IntPredicate kept) {
        StringBuilder rest = new StringBuilder();
        IntStream.range(0, text.length()).filter(kept).forEach(index -> rest.append(text.charAt(index)));
        return rest.toString();
    }

    private TokenizedInput withLength(TokenizedInput whole, long items) {
        return isCounted() ? whole.with(counts(), token -> token.with(Long.toString(items))) : whole;
    }

    /** With no validator to tell which of two equal numbers counts which part, as in "3 3" above a grid, both change. */
    private List<Integer> counts() {
        return input.checked() ? List.of(count) : headings(input, count, parts, length);
    }

    /** The places of a value that stand in no part, from the count's line to the last part. */
    private static List<Integer> headings(TokenizedInput input, int count, List<ListPart> parts, int value) {
        int from = count;
        while (from > 0 && !input.get(from - 1).endsLine()) {
            from--;
        }
        return IntStream.range(
                        from, parts.stream().mapToInt(ListPart::from).max().orElse(from))
                .filter(place -> input.get(place).text().equals(Integer.toString(value)))
                .filter(place -> parts.stream().noneMatch(part -> part.item(place) >= 0))
                .boxed()
                .toList();
    }

    /**
     * Like {@link #keeping}, where values name items, as vertices do. Those that a lost item joined become one, and
     * the rest are renumbered. So a tree stays a tree, and a permutation a permutation.
     */
    TokenizedInput contracting(IntPredicate kept) {
        Set<Integer> counts = guessedCounts();
        List<Integer> vertices = referencesIn(input, counts);
        IntPredicate lost = lost(kept);
        Map<Long, Long> merged = new HashMap<>();
        for (int i = 1; i < vertices.size(); i++) {
            int first = vertices.get(i - 1);
            int second = vertices.get(i);
            if (lost.test(first)
                    && parts.stream()
                            .anyMatch(part -> part.item(first) >= 0 && part.item(first) == part.item(second))) {
                long one = root(merged, input.get(first).value());
                long other = root(merged, input.get(second).value());
                merged.put(Math.max(one, other), Math.min(one, other));
            }
        }
        TokenizedInput rest = keeping(input.with(vertices, token -> token.with(root(merged, token.value()))), kept);
        return rest.ranked(referencesIn(rest, counts));
    }

    /** A guessed range makes another list's count look like an item's number whenever it is near this list's. */
    private Set<Integer> guessedCounts() {
        return input.checked() ? Set.of() : input.countingSites();
    }

    private List<Integer> referencesIn(TokenizedInput edited, Set<Integer> counting) {
        return references(edited, count, length).stream()
                .filter(place -> !counting.contains(edited.get(place).site()))
                .toList();
    }

    private static long root(Map<Long, Long> merged, long vertex) {
        long root = vertex;
        for (Long next = merged.get(root); next != null && next != root; next = merged.get(root)) {
            root = next;
        }
        if (root != vertex) {
            merged.put(vertex, root);
        }
        return root;
    }

    boolean hasReferences() {
        return isCounted() && !referencesIn(input, guessedCounts()).isEmpty();
    }

    /** Returns the places of the values that range over the things that a number counts. */
    static List<Integer> references(TokenizedInput input, int count) {
        return references(input, count, input.get(count).value());
    }

    private static List<Integer> references(TokenizedInput input, int count, long things) {
        return IntStream.range(count + 1, input.size())
                .takeWhile(place -> input.get(place).site() != input.get(count).site())
                .filter(place -> input.get(place)
                        .range()
                        .filter(range ->
                                range.least() >= 0 && (range.greatest() == things || range.greatest() == things - 1))
                        .isPresent())
                .boxed()
                .toList();
    }

    /** Returns the input with these items in this order; one may come twice. It needs {@link #isSequence}. */
    TokenizedInput arranged(List<Integer> order) {
        List<InputToken> tokens =
                new ArrayList<>(withLength(input, order.size()).tokens());
        for (int i = parts.size() - 1; i >= 0; i--) {
            ListPart part = parts.get(i);
            Map<Integer, List<InputToken>> items = part.places().stream()
                    .collect(Collectors.groupingBy(part::item, Collectors.mapping(input::get, Collectors.toList())));
            String between = lastOf(items.getOrDefault(0, List.of())).gap();
            List<InputToken> old = tokens.subList(part.from(), part.to());
            String after = lastOf(old).gap();
            old.clear();
            for (int index = 0; index < order.size(); index++) {
                old.addAll(items.getOrDefault(order.get(index), List.of()));
                old.add(old.remove(old.size() - 1).followedBy(index + 1 < order.size() ? between : after));
            }
        }
        return new TokenizedInput(tokens, input.checked());
    }

    /** Returns true if in each part the items follow one another, and all are there. */
    boolean isSequence() {
        return parts.stream().allMatch(part -> part.isSequence() && part.items() == length)
                && IntStream.range(1, parts.size())
                        .allMatch(i -> parts.get(i - 1).to() <= parts.get(i).from());
    }

    private static InputToken lastOf(List<InputToken> tokens) {
        return tokens.get(tokens.size() - 1);
    }
}
