package dev.lamplighter.verify;

import static dev.lamplighter.verify.Wording.WORDS;

import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * One test run where its build stands and at other origins. The order in which dust updates its neighbours comes from
 * a hash of its world position, so a build that races two signals can work in one place and not in the next.
 *
 * @param result the worst that was seen, with a note of what the survey found
 * @param differing the origins at which the test passed though it fails at home, or the reverse
 */
public record Survey(TestResult result, List<Pos> differing) {
    /** How many other origins are tried. A fault that shows in one place in five is found 999 times in 1,000. */
    public static final int ORIGINS = 32;

    /** Runs a test at home and at {@link #ORIGINS} origins that the site's seed chooses. */
    public static Survey of(Plan plan, Function<Plan, TestResult> runner) {
        TestResult home = runner.apply(plan);
        if (home.verdict() == Verdict.UNDECIDED) {
            return new Survey(home, List.of());
        }
        TestResult worst = home;
        List<Pos> differing = new ArrayList<>();
        for (Pos origin : origins(plan.site().setting().seed())) {
            TestResult there = runner.apply(plan.at(plan.site().movedTo(origin)));
            if (there.verdict() == Verdict.UNDECIDED) {
                if (worst.passed()) {
                    return new Survey(there.noting(WORDS.message("anywhere.undecided", origin)), differing);
                }
            } else if (there.verdict() != home.verdict()) {
                differing.add(origin);
                worst = worst.passed() ? there : worst;
            }
        }
        if (differing.isEmpty()) {
            return new Survey(home.noting(WORDS.message("anywhere.same", ORIGINS)), differing);
        }
        String key = home.passed() ? "anywhere.fails" : "anywhere.passes";
        Pos origin = plan.site().setting().origin();
        return new Survey(
                worst.noting(WORDS.message(key, origin, differing.size(), ORIGINS, differing.get(0))), differing);
    }

    /** Half near spawn and half far out, where the hash's upper bits come into play; all within the build height. */
    private static List<Pos> origins(long seed) {
        Random random = new Random(seed);
        List<Pos> origins = new ArrayList<>();
        for (int i = 0; i < ORIGINS; i++) {
            int reach = i < ORIGINS / 2 ? 200 : 100_000;
            origins.add(new Pos(
                    random.nextInt(2 * reach) - reach, random.nextInt(160) - 60, random.nextInt(2 * reach) - reach));
        }
        return origins;
    }
}
