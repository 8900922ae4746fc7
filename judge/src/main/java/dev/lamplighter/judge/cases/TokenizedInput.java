package dev.lamplighter.judge.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An input as the values that are read from it.
 *
 * @param tokens the values, in order
 * @param checked true if a validator will check its edits; if not, they must keep its shape by themselves
 */
public record TokenizedInput(List<InputToken> tokens, boolean checked) {
    private static final Pattern REAL = Pattern.compile("-?[\\d.]+");
    private static final Pattern SITE = Pattern.compile("\\d{1,9}");

    /** Reads what a validator recorded: a line for each value, with its site, its kind, any range and its text. */
    public static TokenizedInput recorded(String input, String record) {
        List<InputToken> tokens = new ArrayList<>();
        Matcher real = REAL.matcher(input);
        Matcher site = SITE.matcher("");
        int end = 0;
        for (String line : record.split("\n", -1)) {
            String[] fields = line.split(" ", 3);
            if (fields.length < 3 || !site.reset(fields[0]).matches()) {
                continue;
            }
            String text = fields[1].equals("r") && real.find(end) ? real.group() : fields[2];
            Optional<InputToken.Range> range = Optional.empty();
            if (fields[1].equals("i")) {
                String[] numbers = text.split(" ", -1);
                range = Optional.of(new InputToken.Range(Long.parseLong(numbers[0]), Long.parseLong(numbers[1])));
                text = numbers[2];
            }
            int start = input.indexOf(text, end);
            if (start >= 0 && !text.isEmpty()) {
                endLast(tokens, input.substring(end, start));
                tokens.add(new InputToken(Integer.parseInt(fields[0]), text, "", range));
                end = start + text.length();
            }
        }
        endLast(tokens, input.substring(end));
        return new TokenizedInput(tokens, true);
    }

    private static void endLast(List<InputToken> tokens, String gap) {
        if (!tokens.isEmpty()) {
            tokens.add(tokens.remove(tokens.size() - 1).followedBy(gap));
        }
    }

    /** Guesses the sites and the ranges from the text alone. */
    public static TokenizedInput guessed(String input, boolean checked) {
        return new TokenizedInput(new InputStructureGuesser(input).tokens(), checked);
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        tokens.forEach(token -> text.append(token.text()).append(token.gap()));
        return text.toString();
    }

    int size() {
        return tokens.size();
    }

    InputToken get(int index) {
        return tokens.get(index);
    }

    /** Returns the places of each site's tokens, the sites in the order in which they are first read. */
    public Map<Integer, List<Integer>> sites() {
        Map<Integer, List<Integer>> sites = new LinkedHashMap<>();
        for (int i = 0; i < size(); i++) {
            sites.computeIfAbsent(get(i).site(), site -> new ArrayList<>()).add(i);
        }
        return sites;
    }

    /** Returns the sites that give the length of a list or of a text. */
    public Set<Integer> countingSites() {
        return countingSites(ItemList.in(this));
    }

    Set<Integer> countingSites(List<ItemList> lists) {
        return lists.stream()
                .filter(ItemList::isCounted)
                .map(list -> get(list.count()).site())
                .collect(Collectors.toSet());
    }

    /** Returns it with each token at these places changed. */
    TokenizedInput with(Collection<Integer> places, UnaryOperator<InputToken> change) {
        List<InputToken> changed = new ArrayList<>(tokens);
        places.forEach(place -> changed.set(place, change.apply(get(place))));
        return new TokenizedInput(changed, checked);
    }

    /** Returns it with the values at these places replaced, in order, by those of other tokens. */
    TokenizedInput with(List<Integer> places, List<InputToken> values) {
        Iterator<InputToken> next = values.iterator();
        return with(places, token -> token.with(next.next().text()));
    }

    List<InputToken> at(List<Integer> places) {
        return places.stream().map(this::get).toList();
    }

    boolean areIntegers(List<Integer> places) {
        return places.stream().allMatch(place -> get(place).isInteger());
    }

    /** Returns it without the tokens at some places. A line that keeps any token keeps its end. */
    TokenizedInput without(IntPredicate gone) {
        List<InputToken> kept = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            if (!gone.test(i)) {
                kept.add(get(i));
            } else if (!kept.isEmpty()
                    && get(i).endsLine()
                    && !kept.get(kept.size() - 1).endsLine()) {
                endLast(kept, get(i).gap());
            }
        }
        return new TokenizedInput(kept, checked);
    }

    /** Returns it with the integers at these places renumbered without gaps. Their order and their ties stay. */
    TokenizedInput ranked(List<Integer> places) {
        long[] values = places.stream()
                .mapToLong(place -> get(place).value())
                .sorted()
                .distinct()
                .toArray();
        long first = places.stream()
                .mapToLong(place -> get(place).range().orElseThrow().clamp(0))
                .min()
                .orElse(0);
        return with(places, token -> token.with(first + Arrays.binarySearch(values, token.value())));
    }
}
