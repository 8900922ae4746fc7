package dev.lamplighter.spec.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.spec.expression.Expression.Binary;
import dev.lamplighter.spec.expression.Expression.Choice;
import dev.lamplighter.spec.expression.Expression.Literal;
import dev.lamplighter.spec.expression.Expression.Name;
import dev.lamplighter.spec.expression.Expression.Sign;
import dev.lamplighter.spec.expression.Expression.Unary;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    private static final List<String> SLOTS = List.of("a", "b");

    private static boolean holds(String text, long a, long b) {
        return new Condition(Expression.parse(text), SLOTS, new int[] {8, 8}).holds(new long[] {a, b});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a + b * 2 == 13",
                "a - b - 1 == 3",
                "-a / b == -2 && -a % b == -1",
                "1 << b + 1 == 16",
                "(a & b | 8 ^ 1) == 11",
                "~a == -8",
                "a >> 1 == 3 && a >>> 2 == 1 && -a >> 100 == -1",
                "a > b ? a == 7 : false",
                "!(a < b) & a >= 7",
                "0x1_0 + 0b11 + 1L == 20",
                "(a > b) + (a != b) == 2",
                "(a << 200) / (b << 199) == 4",
                "340282366920938463463374607431768211456 == 1 << 128",
                "b == 3 || a / 0 == 1"
            })
    void followsJavaWithoutOverflow(String text) {
        assertThat(holds(text, 7, 3)).isTrue();
        assertThat(holds("!(" + text + ")", 7, 3)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a / b == 0", "a % b != 0", "a << b - 1 == 0", "-a >>> 1 != 0"})
    void whatHasNoValueDoesNotHold(String text) {
        assertThat(holds(text, 7, 0)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    a = b;          write ==
                    a & 255 == b;   add brackets
                    a == b ^ 1;     add brackets
                    1 < a < 3;      do not chain
                    a + b;          not a condition
                    (a == b;        expected ) but found the end
                    a == ;          expected a port
                    a == 0101;      0b0101
                    a[1];           port >> index & 1
                    """)
    void refusesWhatIsLikelyAMistake(String text, String advice) {
        assertThatThrownBy(() -> Expression.parse(text)).hasMessageContaining(advice);
    }

    @Test
    void refusesWhatWouldOverflowTheStack() {
        assertThatThrownBy(() -> Expression.parse("(".repeat(50_000))).hasMessageContaining("100 deep");
        assertThatThrownBy(() -> Expression.parse("a" + " + a".repeat(50_000))).hasMessageContaining("1,000 operators");
    }

    @Test
    void machineWordsAgreeWithBigIntegers() {
        Random random = new Random(6);
        for (int round = 0; round < 20_000; round++) {
            int width = 1 + random.nextInt(63);
            long[] values = {edgy(random, width), edgy(random, width)};
            Expression term = random(random, 3);
            Expression claim = new Binary(Operator.EQUAL, term, new Literal(valueOrZero(term, values)));
            Condition condition = new Condition(claim, SLOTS, new int[] {width, width});
            assertThat(condition.holds(values))
                    .as(() -> claim + " on " + values[0] + ", " + values[1])
                    .isEqualTo(condition.holds(slot -> BigInteger.valueOf(values[slot])));
        }
    }

    private static BigInteger valueOrZero(Expression term, long[] values) {
        try {
            return term.value(name -> BigInteger.valueOf(values[SLOTS.indexOf(name)]));
        } catch (ArithmeticException noValue) {
            return BigInteger.ZERO;
        }
    }

    private static long edgy(Random random, int width) {
        long[] edges = {Long.MIN_VALUE, Long.MAX_VALUE, -1, random.nextLong()};
        return edges[random.nextInt(edges.length)] >> (63 - width);
    }

    private static Expression random(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 2 : 8)) {
            case 0 -> new Literal(BigInteger.valueOf(random.nextInt(70)));
            case 1 -> new Name(SLOTS.get(random.nextInt(2)));
            case 2 -> new Unary(Sign.values()[random.nextInt(3)], random(random, depth - 1));
            case 3 -> new Choice(random(random, 0), random(random, depth - 1), random(random, depth - 1));
            default ->
                new Binary(
                        Operator.values()[random.nextInt(Operator.values().length)],
                        random(random, depth - 1),
                        random(random, depth - 1));
        };
    }
}
