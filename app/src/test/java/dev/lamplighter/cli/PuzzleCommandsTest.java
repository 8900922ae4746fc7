package dev.lamplighter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.testing.Checkout;
import dev.lamplighter.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleCommandsTest {
    private static final Path DARK = Checkout.path("examples/puzzles/dark-lamp.txt");
    private static final Path GAP = Checkout.path("examples/puzzles/gap.txt");

    @TempDir
    Path folder;

    private static void assertSolvesEach(Path cases) throws IOException {
        try (var files = Files.walk(cases)) {
            List<Path> inputs =
                    files.filter(file -> file.toString().endsWith(".in")).toList();
            assertThat(inputs).isNotEmpty();
            for (Path input : inputs) {
                Cli run = Cli.run("solve", input);
                assertThat(run.out())
                        .as("%s", input)
                        .isEqualTo(Files.readString(Path.of(input.toString().replaceAll("in$", "out"))));
                assertThat(run.exit()).isZero();
            }
        }
    }

    @Test
    void solvesEverySharedCase() throws IOException {
        assertSolvesEach(Shared.path("cases"));
    }

    @Test
    void solvesWhatItGenerates() throws IOException {
        Cli.run("generate", "pipes", "--seed", 1, "--class", "loose", "--count", 5, "-o", folder.resolve("pipes"));
        Cli.run("generate", "redstone", "--seed", 1, "--size", "50x50", "--count", 5, "-o", folder.resolve("lamps"));

        assertThat(folder.resolve("pipes/05.in")).exists();
        assertSolvesEach(folder);
    }

    @Test
    void solveGivesALineForEachFileAndGoesOnAfterABadOne() {
        Cli run = Cli.run("solve", DARK, "nowhere.txt", GAP, Checkout.path("examples/puzzles/all-lit.txt"));
        assertThat(run)
                .isEqualTo(
                        new Cli(2, "failed\n3 7 -\nsuccess\n", "nowhere.txt: cannot be read: there is no such file\n"));
    }

    @Test
    void solveWarnsOfARingAndListsSeveralAnswers() {
        Cli ring = Cli.piping("3 7\n..1-4..\nM-+-.-4\n..2-3.Z", "solve");
        assertThat(ring.out()).isEqualTo("2 5 +\n");
        assertThat(ring.err()).contains("closed ring");
        assertThat(ring.exit()).isZero();

        Cli two = Cli.piping("2 2\nM.\n.Z", "solve");
        assertThat(two.out()).isEmpty();
        assertThat(two.err()).contains("1 2 4, 2 1 2");
        assertThat(two.exit()).isOne();
    }

    @Test
    void checkPrintsItsFindingsAsJson() {
        Cli run = Cli.run("check", "--json", DARK);
        assertThat(run.exit()).isOne();
        assertThat(run.json().get("kind").asString()).isEqualTo("redstone");
        assertThat(run.json().at("/findings/1").toString())
                .startsWith("{\"rule\":\"out-of-range\",\"severity\":\"error\",\"at\":[12,4],\"message\":");
    }

    @Test
    void drawsWithBoxesOrPlainAsciiAndSpeaksKorean() {
        assertThat(Cli.piping("1 5\nM-.-Z", "check").out())
                .contains("M━━━━[?]─── Z")
                .doesNotContain("\033");
        assertThat(Cli.in(Map.of("LANG", "C"), "", "check", GAP).out()).isASCII();
        assertThat(Cli.in(Map.of("LANG", "ko_KR.UTF-8"), "", "check", GAP).out())
                .contains("3행 7열에서 가스가 샙니다");
    }

    @Test
    void showsAWindowRoundTheFaultOfALargeMap() {
        String out = Cli.piping("1 5003\nM" + "-".repeat(3000) + "." + "-".repeat(2000) + "Z", "check")
                .out();
        assertThat(out).contains("[?]", " 3000 ", "showing 30 by 1 of 5003 by 1 cells");
    }

    @Test
    void explainsACellAndRefusesOneOffTheGrid() {
        assertThat(Cli.run("explain", DARK, "--at", "3,3", "--json").json().findValues("strength"))
                .map(node -> node.asInt())
                .containsExactly(15, 15, 14, 13, 12, 11, 10);
        assertThat(Cli.run("explain", GAP, "--at", "0 0"))
                .extracting(Cli::exit, Cli::out)
                .containsExactly(2, "");
    }

    @Test
    void savesStillAndMovingPictures() throws Exception {
        for (Path puzzle : List.of(DARK, GAP)) {
            Cli.run("check", puzzle, "--picture", folder.resolve("a.svg"), "--animate");
            Cli.run("check", puzzle, "--picture", folder.resolve("a.png"));

            var svg = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(folder.resolve("a.svg").toFile());
            assertThat(svg.getElementsByTagName("animate").getLength()).isGreaterThan(15);
            assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth())
                    .isEqualTo(2 * Integer.parseInt(svg.getDocumentElement().getAttribute("width")));
        }
    }

    @Test
    void neverDrawsOverItsInput() throws IOException {
        Path input = Files.copy(GAP, folder.resolve("map.svg"));
        assertThat(Cli.run("check", input, "--picture", input).exit()).isEqualTo(2);
        assertThat(input).hasSameTextualContentAs(GAP);
    }

    @Test
    void aMisuseGetsOneLine() {
        assertThat(Cli.run("chek").err()).hasLineCount(1).contains("Did you mean check?");
        assertThat(Cli.run("generate", "pipes", "--size", "big").err())
                .hasLineCount(1)
                .startsWith("--size: expected");
    }

    @Test
    void solveGivesItsAnswerAsJsonToo() {
        assertThat(Cli.piping("1 5\nM-.-Z", "solve", "--json").out())
                .isEqualTo("{\"file\":\"-\",\"kind\":\"pipes\",\"answer\":\"1 3 -\"}\n");
    }

    @Test
    void aValueThatTheCommandPromptHasSplitIsShownInDoubleQuotes() {
        var result = Cli.run("repair", "adder.schem", "--always", "'out", "==", "a", "+", "b'", "-o", "new.schem");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).startsWith("--always: ").contains("\"out == a + b\"");
    }

    @Test
    void aUsageErrorIsExplainedPlainly() {
        assertThat(Cli.run("slove", "x").err()).contains("there is no command \"slove\". Did you mean solve?");
        assertThat(Cli.run("check", "--jsno").err()).contains("there is no option \"--jsno\". Did you mean --json?");
        assertThat(Cli.run("hunt", "my.cpp").err()).contains("my.cpp: expected redstone, pipes or a problem's folder.");
        assertThat(Cli.run("convert", "my", "adder.schem", "adder.nbt").err()).contains("needs quotes");
    }
}
