package dev.lamplighter.judge.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits of inputs that no validator describes, which must keep their shape by themselves. Lines end in "/". */
class LinkedEditsTest {
    @Test
    void aListLosesItemsTogetherWithItsLength() {
        assertThat(shrunk("5/30 70 12 70 9/", input -> input.matches(".*70.*70.*")))
                .isEqualTo("2/70 70/");
        assertThat(shrunk("3/ab 5/cd 6/ef 7/", input -> input.contains("cd"))).isEqualTo("1/cd 1/");
    }

    @Test
    void arraysSideBySideLoseTheSameItems() {
        assertThat(shrunk("5/1 2 77 4 5/6 7 88 9 5/", input -> input.contains("77")))
                .isEqualTo("1/77/1/");
    }

    @Test
    void aGridLosesRowsAndColumns() {
        assertThat(shrunk("3 4/..../..#./..../", input -> input.contains("#"))).isEqualTo("1 1/#/");
        assertThat(shrunk("3 3/.../..#/.../", input -> input.contains("#"))).isEqualTo("2 2/.#/../");
        assertThat(shrunk("2 5/1 1 1 1 1/1 1 1 99 1/", input -> input.contains("99")))
                .isEqualTo("1 1/99/");
    }

    @Test
    void wholeTestsGo() {
        assertThat(shrunk("3/2/5 6/4/1 2 99 4/3/7 8 9/", input -> input.contains("99")))
                .isEqualTo("1/1/99/");
    }

    @Test
    void linesThatNothingCountsGoIfAValidatorWillDecide() {
        assertThat(InputReductions.of(TokenizedInput.guessed("70 80\n90 60\n50 40\n", true)).stream()
                        .map(edit -> text(edit.get())))
                .contains("90 60/");
    }

    @Test
    void aTreeStaysATree() {
        String tree = "7/3 1/3 7/5 2/2 3/4 5/6 4/";

        assertThat(InputReductions.of(guessed(tree)).stream()
                        .map(edit -> text(edit.get()))
                        .filter(input -> !input.startsWith("7/")))
                .hasSizeGreaterThan(10)
                .allMatch(LinkedEditsTest::isTree);
    }

    @Test
    void boundariesKeepTheLengthInStep() {
        assertThat(new InputVariations(guessed("3/2 9/8 4/5 6/"))
                        .boundaries().stream().map(LinkedEditsTest::text))
                .contains("1/2 9/", "2/2 9/2 9/", "3/1 1/1 1/1 1/", "3/8 9/8 9/8 9/", "3/8 2/4 8/6 5/")
                .allMatch(input -> input.split("/", -1).length == Integer.parseInt(input.substring(0, 1)) + 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 3/5 4 3 2 1/1 3/2 4/5 5/",
                "3 3/8 6 9/1 3/2 2/1 2/",
                "9 4/30 70 10 50 20 20 90 40 80/1 3/2 7/4 4/3 6/"
            })
    void rangesStayInOrderAndWithinTheirList(String sample) {
        AssumedBounds bounds = AssumedBounds.of(List.of(guessed(sample)));
        InputVariations variations = new InputVariations(guessed(sample));
        Random random = new Random(1);

        assertThat(Stream.of(
                                variations.boundaries().stream(),
                                Stream.generate(() -> variations.random(random)).limit(500),
                                InputReductions.of(guessed(sample)).stream().map(Supplier::get))
                        .flatMap(edits -> edits)
                        .map(edit -> text(bounds.applyTo(edit))))
                .anyMatch(input -> input.startsWith("1 "))
                .allMatch(LinkedEditsTest::isListWithRanges);
    }

    private static boolean isListWithRanges(String input) {
        List<int[]> lines = Stream.of(input.split("/"))
                .map(line ->
                        Stream.of(line.split(" ")).mapToInt(Integer::parseInt).toArray())
                .toList();
        int length = lines.get(0)[0];
        return lines.size() == 2 + lines.get(0)[1]
                && lines.get(1).length == length
                && lines.stream()
                        .skip(2)
                        .allMatch(range -> 1 <= range[0] && range[0] <= range[1] && range[1] <= length);
    }

    @ParameterizedTest
    @ValueSource(strings = {"6/10 20 30 40 50 60/", "3/1 5 7/"})
    void randomEditsKeepTheLengthInStep(String sample) {
        InputVariations variations = new InputVariations(guessed(sample));
        Random random = new Random(1);

        assertThat(Stream.generate(() -> text(variations.random(random))).limit(300))
                .allMatch(input ->
                        input.split("[ /]", -1).length == Integer.parseInt(input.substring(0, input.indexOf('/'))) + 2);
    }

    @Test
    void noTextMakesAnEditThrow() {
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            String input = random.ints(random.nextInt(30), 0, 12)
                    .mapToObj(i -> "" + "01223 4 a-//".charAt(i))
                    .collect(Collectors.joining());
            TokenizedInput tokens = TokenizedInput.guessed(input.replace('/', '\n'), round % 2 == 0);
            InputVariations variations = new InputVariations(tokens);

            assertThat(tokens.text()).isEqualTo(input.replace('/', '\n').stripLeading());
            assertThat(InputReductions.of(tokens)).allMatch(edit -> edit.get() != null);
            assertThat(variations.boundaries()).isNotEmpty();
            assertThat(variations.testsAloneAndReversed()).doesNotContainNull();
            assertThat(variations.random(random)).isNotNull();
        }
    }

    private static String shrunk(String input, Predicate<String> fails) {
        return InputReductions.of(guessed(input)).stream()
                .map(edit -> text(edit.get()))
                .filter(other -> other.length() < input.length()
                        || (other.length() == input.length() && other.compareTo(input) < 0))
                .filter(fails)
                .findFirst()
                .map(smaller -> shrunk(smaller, fails))
                .orElse(input);
    }

    private static boolean isTree(String input) {
        int[] numbers =
                Stream.of(input.split("[ /]")).mapToInt(Integer::parseInt).toArray();
        int[] group = IntStream.rangeClosed(0, numbers[0]).toArray();
        for (int i = 1; i < numbers.length; i += 2) {
            int one = group[numbers[i]];
            int other = group[numbers[i + 1]];
            Arrays.setAll(group, vertex -> group[vertex] == one ? other : group[vertex]);
        }
        return numbers.length == 2 * numbers[0] - 1
                && Arrays.stream(group).skip(1).distinct().count() == 1;
    }

    private static TokenizedInput guessed(String input) {
        return TokenizedInput.guessed(input.replace('/', '\n'), false);
    }

    private static String text(TokenizedInput input) {
        return input.text().replace('\n', '/');
    }
}
