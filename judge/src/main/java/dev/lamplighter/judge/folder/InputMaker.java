package dev.lamplighter.judge.folder;

import dev.lamplighter.judge.cases.AssumedBounds;
import dev.lamplighter.judge.cases.InputToken;
import dev.lamplighter.judge.cases.InputVariations;
import dev.lamplighter.judge.cases.TokenizedInput;
import dev.lamplighter.judge.cases.ValueStyle;
import dev.lamplighter.judge.cases.WritingPlan;
import dev.lamplighter.work.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes valid inputs: by editing examples, and by having the validator write them. */
final class InputMaker {
    private static final int SMALL_BYTES = 20_000;
    private static final int LARGE_BYTES = 6 << 20;
    private static final int LONGEST_REMEMBERED = 4096;
    private static final int MOST_SITES_PROBED = 16;

    private final InputValidator validator;
    private final Job job;
    private final List<TokenizedInput> examples;

    /** The example that has the most sites. */
    private final TokenizedInput fullest;

    private final AssumedBounds bounds;
    private final Set<Integer> counting = new TreeSet<>();
    private final Map<String, Boolean> validity = new ConcurrentHashMap<>();
    private final Map<Integer, Optional<String>> tiny = new ConcurrentHashMap<>();

    InputMaker(InputValidator validator, List<String> validInputs, Job job) {
        this.validator = validator;
        this.job = job;
        TokenizedInput none = new TokenizedInput(List.of(), true);
        List<String> small = validInputs.stream()
                .filter(input -> input.length() <= SMALL_BYTES)
                .distinct()
                .toList();
        Stream<String> written = LongStream.range(0, small.isEmpty() ? 12 : 0)
                .mapToObj(seed -> written(new WritingPlan(seed, none, Set.of(), Map.of(), 5, SMALL_BYTES)))
                .flatMap(Optional::stream);
        this.examples = Stream.concat(small.stream(), written)
                .map(input -> validator.tokens(input, job))
                .toList();
        this.bounds = AssumedBounds.of(examples);
        this.fullest = examples.stream()
                .max(Comparator.comparingInt(
                                (TokenizedInput example) -> example.sites().size())
                        .thenComparingInt(example -> Math.min(example.tokens().size(), 40)))
                .orElse(none);
        if (validator.instrumented()) {
            findCounting();
        }
    }

    /** A site counts something if it does in most examples, or if its greatest value makes the input much longer. */
    private void findCounting() {
        List<Set<Integer>> votes =
                examples.stream().map(TokenizedInput::countingSites).toList();
        List<Integer> sites = fullest.tokens().stream()
                .filter(token -> token.range().isPresent())
                .map(InputToken::site)
                .distinct()
                .limit(MOST_SITES_PROBED)
                .toList();
        for (int site : sites) {
            int roomy = 2 * fullest.text().length() + 20 * fullest.tokens().size();
            if (2 * votes.stream().filter(vote -> vote.contains(site)).count() > votes.size()
                    || validator.outgrows(
                            new WritingPlan(0, fullest, Set.of(), Map.of(site, ValueStyle.GREATEST), 1, roomy), job)) {
                counting.add(site);
            }
        }
    }

    boolean canEdit() {
        return !examples.isEmpty();
    }

    /** Returns the boundary cases of the first example and of the fullest. */
    List<Supplier<Optional<String>>> extremes() {
        List<Supplier<Optional<String>>> inputs = new ArrayList<>();
        if (validator.instrumented()) {
            for (ValueStyle values : List.of(ValueStyle.LEAST, ValueStyle.GREATEST)) {
                Stream.of(ValueStyle.LEAST, ValueStyle.upTo(1), ValueStyle.upTo(5))
                        .forEach(counts ->
                                inputs.add(() -> written(plan(0, site -> counts, site -> values, 1, SMALL_BYTES))));
            }
        }
        Stream.concat(examples.stream().limit(1), Stream.of(fullest))
                .flatMap(example -> new InputVariations(example).boundaries().stream())
                .distinct()
                .forEach(edit -> inputs.add(() -> valid(edit, 2 * SMALL_BYTES, input -> true)));
        return inputs;
    }

    Optional<String> edited(Random random) {
        TokenizedInput example = examples.get(random.nextInt(examples.size()));
        return valid(new InputVariations(example).random(random), 2 * SMALL_BYTES, input -> true);
    }

    /** Most are short, since a mistake in the logic seldom needs more than a few items. All are small for a slow solution. */
    Optional<String> drawn(Random random, boolean small) {
        int items = new int[] {1, 2, 3, 4, 6, 9, 15, 40, 150}[random.nextInt(small ? 5 : 9)];
        ValueStyle shared = small ? ValueStyle.nearZero(1 + random.nextInt(20)) : ValueStyle.random(random);
        boolean alike = small || random.nextBoolean();
        return written(plan(
                random.nextLong(),
                site -> new ValueStyle(ValueStyle.Anchor.LOW, ValueStyle.Order.ANY, items),
                site -> alike ? shared : ValueStyle.random(random),
                2 * items,
                SMALL_BYTES));
    }

    /** Returns one of an endless series of inputs with few items and values of one digit, if it is wanted. */
    Optional<String> tiny(int index, Predicate<String> wanted) {
        ValueStyle counts = new ValueStyle(ValueStyle.Anchor.LOW, ValueStyle.Order.ANY, index / 30);
        ValueStyle values = ValueStyle.nearZero(new int[] {2, 4, 9}[index % 3]);
        WritingPlan plan = plan(index, site -> counts, site -> values, 1 + index / 15, SMALL_BYTES);
        return tiny.computeIfAbsent(index, unused -> validator.write(plan, job))
                .filter(wanted)
                .filter(this::isValid);
    }

    /** Returns inputs as long as the limits allow with values in several orders, then each length at its greatest alone. */
    List<Supplier<Optional<String>>> large() {
        if (!validator.instrumented()) {
            return List.of();
        }
        long whole = ValueStyle.WHOLE_RANGE;
        List<Supplier<Optional<String>>> inputs = new ArrayList<>();
        Stream.of(
                        ValueStyle.GREATEST,
                        new ValueStyle(ValueStyle.Anchor.ZERO, ValueStyle.Order.ANY, whole),
                        new ValueStyle(ValueStyle.Anchor.LOW, ValueStyle.Order.RISING, whole),
                        ValueStyle.LEAST,
                        new ValueStyle(ValueStyle.Anchor.HIGH, ValueStyle.Order.TREE, 0),
                        new ValueStyle(ValueStyle.Anchor.HIGH, ValueStyle.Order.FALLING, whole),
                        new ValueStyle(ValueStyle.Anchor.LOW, ValueStyle.Order.ENDS, whole))
                .forEach(values -> inputs.add(() -> largest(values)));
        counting.stream()
                .limit(counting.size() > 1 ? 3 : 0)
                .forEach(longest -> inputs.add(() -> written(plan(
                        0,
                        site -> site == longest ? ValueStyle.GREATEST : ValueStyle.upTo(1),
                        site -> ValueStyle.nearZero(whole),
                        3,
                        LARGE_BYTES))));
        return inputs;
    }

    /** Not every length can be at its greatest at once. The first is often the number of tests, and gives way first. */
    private Optional<String> largest(ValueStyle values) {
        int first = counting.stream().findFirst().orElse(-1);
        Stream<IntFunction<ValueStyle>> lengths = Stream.of(
                site -> ValueStyle.GREATEST,
                site -> site == first && counting.size() > 1 ? ValueStyle.LEAST : ValueStyle.upTo(200_000),
                site -> ValueStyle.upTo(site == first ? 60 : 500));
        return lengths.flatMap(counts -> written(plan(0, counts, site -> values, -1_000_000, LARGE_BYTES)).stream())
                .findFirst();
    }

    private WritingPlan plan(
            long seed, IntFunction<ValueStyle> counts, IntFunction<ValueStyle> values, int length, int mostBytes) {
        Map<Integer, ValueStyle> styles = new TreeMap<>();
        fullest.sites()
                .keySet()
                .forEach(site -> styles.put(site, (counting.contains(site) ? counts : values).apply(site)));
        return new WritingPlan(seed, fullest, counting, styles, length, mostBytes);
    }

    private Optional<String> written(WritingPlan plan) {
        return validator.write(plan, job).filter(this::isValid);
    }

    /** Returns an edited input if it is wanted and valid, or else what the validator makes of it, if that is. */
    Optional<String> valid(TokenizedInput edit, int mostBytes, Predicate<String> wanted) {
        return Optional.of(bounds.applyTo(edit).text())
                .filter(wanted)
                .flatMap(text -> isValid(text)
                        ? Optional.of(text)
                        : validator
                                .write(WritingPlan.mending(edit, counting, mostBytes), job)
                                .filter(wanted)
                                .filter(this::isValid));
    }

    private boolean isValid(String input) {
        Boolean known = validity.get(input);
        boolean valid = known != null
                ? known
                : !input.isBlank() && validator.objection(input, job).isEmpty();
        if (input.length() <= LONGEST_REMEMBERED) {
            validity.put(input, valid);
        }
        return valid;
    }
}
