package dev.lamplighter.judge.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Bounds between values that hold in every example, and so may be rules of the problem: an index is at most N, and a
 * range ends no sooner than it starts. Where there is no validator, edits are kept within them. A bound that holds by
 * chance costs some cases, but one that is broken would blame a right program.
 */
public final class AssumedBounds {
    private static final int MOST_SITES = 12;

    /** Fewer rows are too often in order by chance. */
    private static final int LEAST_ORDERED_ROWS = 3;

    private final List<Bound> bounds;

    /** Each value at one site is at least, or at most, the latest value at an earlier site plus an offset. */
    private record Bound(int site, int earlierSite, boolean isLeast, int offset) {
        TokenizedInput applyTo(TokenizedInput input) {
            List<InputToken> tokens = new ArrayList<>(input.tokens());
            long limit = isLeast ? Long.MIN_VALUE : Long.MAX_VALUE;
            for (int place = 0; place < tokens.size(); place++) {
                InputToken token = tokens.get(place);
                if (token.isInteger() && token.site() == earlierSite) {
                    limit = token.value() + offset;
                } else if (token.isInteger()
                        && token.site() == site
                        && (isLeast ? token.value() < limit : token.value() > limit)) {
                    tokens.set(place, token.with(Long.toString(limit)));
                }
            }
            return new TokenizedInput(tokens, input.checked());
        }
    }

    private AssumedBounds(List<Bound> bounds) {
        this.bounds = bounds;
    }

    /** There are none if a validator checks the examples. */
    public static AssumedBounds of(List<TokenizedInput> examples) {
        return new AssumedBounds(examples.stream()
                .filter(example -> !example.checked())
                .flatMap(AssumedBounds::candidates)
                .distinct()
                .filter(bound -> examples.stream()
                        .allMatch(example -> bound.applyTo(example).equals(example)))
                .toList());
    }

    /** Returns the input with each value that is out of bounds moved to the nearest that is not. */
    public TokenizedInput applyTo(TokenizedInput input) {
        TokenizedInput bounded = input;
        for (Bound bound : bounds) {
            bounded = bound.applyTo(bounded);
        }
        return bounded;
    }

    private static Stream<Bound> candidates(TokenizedInput example) {
        Set<Integer> counting = example.countingSites();
        List<Map.Entry<Integer, List<Integer>>> sites = example.sites().entrySet().stream()
                .filter(site -> example.areIntegers(site.getValue()))
                .limit(MOST_SITES)
                .toList();
        List<Bound> candidates = new ArrayList<>();
        for (int later = 1; later < sites.size(); later++) {
            int site = sites.get(later).getKey();
            List<Integer> places = sites.get(later).getValue();
            long least = example.get(places.get(0)).least();
            for (int earlier = 0; earlier < later && least >= 0 && !counting.contains(site); earlier++) {
                int earlierSite = sites.get(earlier).getKey();
                List<Integer> earlierPlaces = sites.get(earlier).getValue();
                boolean headsList = earlierPlaces.size() == 1 || counting.contains(earlierSite);
                if (headsList && earlierPlaces.size() < places.size()) {
                    // Indexes that count from 0 stay below their number.
                    Stream.of(0, least == 0 ? -1 : 0)
                            .forEach(offset -> candidates.add(new Bound(site, earlierSite, false, offset)));
                } else if (places.size() >= LEAST_ORDERED_ROWS
                        && earlierPlaces.get(0) + 1 == places.get(0)
                        && !example.get(earlierPlaces.get(0)).endsLine()) {
                    candidates.add(new Bound(site, earlierSite, true, 0));
                }
            }
        }
        return candidates.stream();
    }
}
