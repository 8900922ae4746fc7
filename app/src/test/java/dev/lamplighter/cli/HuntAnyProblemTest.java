package dev.lamplighter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Hunts on problems that are given as files. The problem is to add up a list, and is written in C to start quickly. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HuntAnyProblemTest {
    private static final String SUM = """
            #include <stdio.h>
            int main(void) {
                int n, x;
                long long sum = 0;
                scanf("%d", &n);
                while (n--) scanf("%d", &x), sum += x;
                printf("%lld\\n", sum);
            }
            """;

    private static final String SUMS = """
            #include <stdio.h>
            int main(void) {
                int t, n, x, sum = 0;
                for (scanf("%d", &t); t--; printf("%d\\n", sum), sum = 0)
                    for (scanf("%d", &n); n--; sum += x) scanf("%d", &x);
            }
            """;

    private Path home;

    @BeforeAll
    void writeACheckout(@TempDir Path folder) throws IOException {
        Tools.require("gcc");
        home = folder;
        write("testcase/boj/10/metadata.yaml", "title: \"수의 합\"\ntimeLimitMs: 30000\n");
        write("testcase/boj/10/correct.c", SUM);
        write("testcase/boj/10/sample_1.in", "3\r\n5 2000000000 7\r\n");
        write("testcase/boj/10/sample_1.out", "2000000012\r\n");
        write("testcase/boj/12/metadata.yaml", "title: 수의 곱\ntimeLimitMs: soon\n");
        write("testcase/boj/14/metadata.yaml", "title: Empty\n");
    }

    @Test
    void aTitleIsEnoughAndAnOverflowIsFoundWithItsLine() throws IOException {
        Path wrong = write("narrow.c", SUM.replace("long long", "int").replace("%lld", "%d"));

        JsonNode found = hunt("수의합", wrong, "--json").json();

        assertThat(found.get("input").asString()).matches("2\n\\d{9,10} \\d{9,10}\n");
        assertThat(found.at("/diagnosis/0/rule").asString()).isEqualTo("overflow");
        assertThat(found.at("/diagnosis/0/message").asString()).contains("line 6");
        assertThat(found.at("/caveats/0").asString()).contains("no validator");
        assertThat(found.get("link").isNull()).isTrue();
    }

    @Test
    void aRightSolutionPassesAndExtraSpaceDoesNot() throws IOException {
        assertThat(hunt("10", write("same.c", SUM), "--cases", 5).exit()).isZero();
        assertThat(hunt("10", write("spaced.c", SUM.replace("%lld", " %lld"))).out())
                .contains("1\n1\n", "[output-format]");
    }

    @Test
    void aProblemsLinkWillDoAndBracketsRoundAnAnswerAreNamed() throws IOException {
        assertThat(hunt("https://www.acmicpc.net/problem/10", write("listed.c", SUM.replace("%lld", "[%lld]")))
                        .out())
                .contains("[misspelt-answer]");
    }

    @Test
    void stateLeftOverIsNamedOnAProblemOfOnesOwn() throws IOException {
        Cli hunt = hunt(
                write("stale.c", SUMS.replace(", sum = 0)", ")")),
                "--right",
                write("brute.c", SUMS),
                "--sample",
                write("sums.in", "3\n2\n5 6\n4\n1 2 9 4\n3\n7 8 9\n"));

        assertThat(hunt.out()).contains("2\n1\n1\n1\n1\n", "Each of the 2 cases", "[leftover-state]");
    }

    @Test
    void whereRightSolutionsDifferNobodyIsBlamed() throws IOException {
        Path other = write("other.c", SUM.replace("sum += x", "sum += x == 1 ? 0 : x"));

        Cli hunt =
                hunt("10", other, "--right", home.resolve("testcase/boj/10/correct.c"), "--right", other, "--cases", 0);

        assertThat(hunt.exit()).isZero();
        assertThat(hunt.out()).contains("disagree on");
    }

    @Test
    void aGeneratorAValidatorAndACheckerAreAllHeeded() throws IOException {
        Cli hunt = hunt(
                write("large.c", SUM.replace("\", sum)", "\", sum < 20 ? sum + 1 : 0)")),
                "--right",
                home.resolve("testcase/boj/10/correct.c"),
                "--generator",
                write(
                        "generator.c",
                        "#include <stdio.h>\nint main(int c, char **v) { printf(\"3\\n%s 30 2\\n\", v[1]); }"),
                "--validator",
                write(
                        "validator.c",
                        "#include <stdio.h>\nint main(void) { int n, x; scanf(\"%d\", &n); while (scanf(\"%d\", &x) > 0 && ++x) n--; return n != 0 || x != 3; }"),
                "--checker",
                write("checker.c", """
                        #include <stdio.h>
                        int main(int c, char **v) {
                            int printed, answer;
                            fscanf(fopen(v[2], "r"), "%d", &printed), fscanf(fopen(v[3], "r"), "%d", &answer);
                            return printed < answer && fputs("too small", stderr) >= 0;
                        }
                        """));

        assertThat(hunt.out()).contains("2\n18 2\n", "Checker:  too small").doesNotContain("no validator");
    }

    @Test
    void aCheckerThatDemandsTheEndOfTheFileGetsNoLastLineFeed() throws IOException {
        Path checker = write("strict.c", """
                #include <stdio.h>
                int main(int c, char **v) {
                    long long printed, answer;
                    FILE *output = fopen(v[2], "r"), *right = fopen(v[3], "r");
                    fscanf(output, "%lld", &printed), fscanf(right, "%lld", &answer);
                    return printed != answer || getc(output) != EOF || getc(right) != EOF;
                }
                """);

        Cli right = hunt("10", write("plus.c", SUM.replace("%lld", "+%lld ")), "--checker", checker, "--cases", 0);
        Cli wrong = hunt("10", write("minus.c", SUM.replace("%lld", "-%lld")), "--checker", checker, "--cases", 0);

        assertThat(right.exit()).isZero();
        assertThat(right.out()).doesNotContain("could not judge");
        assertThat(wrong.out()).contains("Printed:  -1");
    }

    @Test
    void whatIsMissingIsOneMessage() throws IOException {
        Path mine = write("mine.c", SUM);
        Path right = home.resolve("testcase/boj/10/correct.c");

        assertRefused("Did you mean 10 (수의 합)?", "수의 함", mine);
        assertRefused("timeLimitMs", "12", mine);
        assertRefused("holds no problem", "14", mine);
        assertRefused("--sample FILE", mine, "--right", right);
        assertRefused("one file too many", mine, "--right", right, "--sample", "1.in", "1.out");
        assertRefused("--right FILE", mine, "--sample", mine);
        assertRefused("built-in", "28291", mine, "--right", right);
        assertRefused("testlib.h", mine, "--right", right, "--validator", write("v.cpp", "#include \"testlib.h\"\n"));
        assertRefused("this validator alone", mine, "--right", right, "--validator", write("yes.c", "int main() {}"));
        assertRefused("gets WA on", "10", mine, "--right", write("zero.c", SUM.replace("+=", "*=")));
        assertRefused("sample_1.in", "10", mine, "-o", home.resolve("testcase/boj/10/sample_1.in"));
    }

    @Test
    void thePuzzlesAreKnownByNumberAndTitle() {
        assertThat(hunt("28291", "--run", "echo success").out()).contains("redstone_lamp 0 0");
        assertThat(hunt("가스관", "--run", "echo success").out()).contains("[other-puzzle]");
    }

    @Test
    void aMistypedPuzzleIsSuggestedWithOrWithoutACheckout() {
        Map.of("redstoen", "redstone", "레드스통", "레드스톤", "Pipe", "pipes").forEach((typed, meant) -> {
            assertRefused("Did you mean " + meant + "?", typed, "my.py");
            assertThat(Cli.in(Map.of(), "", "hunt", typed, "my.py").err()).contains("Did you mean " + meant + "?");
        });
        for (String other : new String[] {"2930", "스택", "boj/2931"}) {
            assertThat(Cli.in(Map.of(), "", "hunt", other, "my.py").err())
                    .contains("expected")
                    .doesNotContain("Did you");
        }
    }

    private Cli hunt(Object... args) {
        Map<String, String> environment = Map.of(
                "LAMPLIGHTER_PROBLEMS",
                home.toString(),
                "LAMPLIGHTER_CACHE",
                home.resolve("cache").toString());
        return Cli.in(
                environment,
                "",
                Stream.of(new Object[] {"hunt"}, args, new Object[] {"--time", 600})
                        .flatMap(Stream::of)
                        .toArray());
    }

    private void assertRefused(String words, Object... args) {
        Cli hunt = hunt(args);

        assertThat(hunt.err()).contains(words).hasLineCount(1);
        assertThat(hunt.exit()).isEqualTo(2);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }
}
