package dev.lamplighter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.testing.Checkout;
import dev.lamplighter.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code check}, {@code explain} and their pictures, on builds. */
@SuppressWarnings("NullAway.Init")
class BuildCheckTest {
    private static final String STALE = """
            fill 0 0 0 3 0 0 stone
            setblock 0 1 0 lever[face=floor,powered=true]
            setblock 1 1 0 redstone_wire[east=side,west=side]
            setblock 2 1 0 redstone_lamp
            setblock 3 1 0 tnt
            """;

    private final Path wire = Checkout.path("examples/builds/long-wire.mcfunction");

    @TempDir
    Path folder;

    @Test
    void jsonHasTheBuildsFactsAndAnErrorExitsOne() {
        Cli cli = Cli.piping(STALE, "check", "--json", "--origin", "-10 64 5");
        JsonNode json = cli.json();
        assertThat(cli.exit()).isEqualTo(1);
        assertThat(List.of("kind", "ok", "format", "size", "blocks", "atRest", "unsupported"))
                .extracting(field -> json.get(field).toString())
                .containsExactly("\"build\"", "false", "\"mcfunction\"", "[4,2,1]", "8", "false", "[\"tnt\"]");
        assertThat(json.at("/findings/0/at").toString()).isEqualTo("[-9,65,5]");
    }

    @Test
    void warningsAloneExitZero() {
        Cli cli = Cli.run("check", wire);
        assertThat(cli.exit()).isZero();
        assertThat(cli.out())
                .startsWith("Build (mcfunction): 19 x 2 x 3")
                .contains("2 steps short", "does not conduct", "Behaviour was not tested");
    }

    @Test
    void theStoredPositionIsOfferedUntilOneIsGiven() {
        Path adder = Shared.path("workloads/adder.schem");
        assertThat(Cli.run("check", adder).out()).contains("--origin \"-46 69 247\"");
        assertThat(Cli.run("check", adder, "--origin", "-46 69 247").out()).doesNotContain("--origin");
    }

    @Test
    void explainTakesAndGivesTheWorldsCoordinates() {
        JsonNode json = Cli.run("explain", wire, "--origin", "100 60 -8", "--at", "118 61 -8", "--json")
                .json();
        assertThat(json.get("summary").asString()).contains("runs out at 115 61 -8");
        assertThat(json.at("/chain/3/at").toString()).isEqualTo("[100,61,-8]");
    }

    @Test
    void aPlaceOutsideTheBuildIsRefusedWithItsBounds() {
        for (String at : List.of("118 61 -8", "3 4")) {
            Cli cli = Cli.run("explain", wire, "--at", at);
            assertThat(cli.exit()).isEqualTo(2);
            assertThat(cli.err()).contains("from \"0 0 0\" to \"18 1 2\"");
        }
    }

    @Test
    void stepsBringTheBuildToTheMomentAskedAbout() {
        assertThat(Cli.run("explain", wire, "--at", "2 1 2", "--step", "use: 0 1 2")
                        .out())
                .contains("its tick comes in 2gt");
        assertThat(Cli.run("explain", wire, "--at", "2 1 2", "--step", "use: 0 1 2", "--step", "wait: 1rt")
                        .out())
                .contains("The repeater at 2 1 2 is off.");
    }

    @Test
    void aFailedExpectStopsTheStepsAndIsStillExplained() {
        Cli cli = Cli.run("explain", wire, "--at", "18 1 0", "--step", "expect: 18 1 0 redstone_lamp[lit=true]");
        assertThat(cli.exit()).isEqualTo(1);
        assertThat(cli.out()).contains("2 steps short");
    }

    @Test
    void thePictureIsSlicedAlongTheThinnestAxisUnlessTold() throws IOException {
        assertThat(svg(wire)).contains(">y = 0<", ">y = 1<", "does not conduct").doesNotContain(">z = 0<");
        assertThat(svg(wire, "--slice", "z", "--origin", "0 0 -35", "--layers", "-33"))
                .contains(">z = -33<", "1 of 3 layers")
                .doesNotContain(">z = -35<");
    }

    @Test
    void badSlicesAreRefused() {
        Path out = folder.resolve("out.svg");
        assertThat(Cli.run("check", wire, "--picture", out, "--slice", "w").err())
                .contains("expected x, y or z");
        assertThat(Cli.run("check", wire, "--picture", out, "--layers", "7..9").err())
                .contains("y from 0 to 1");
        assertThat(Cli.run("check", wire, "--picture", out, "--animate").exit()).isEqualTo(2);
        assertThat(out).doesNotExist();
    }

    @Test
    void everyKindOfBlockIsDrawnAsWellFormedSvg() throws Exception {
        Path all = Shared.path("builds/Schem-at+Nucleation/all_items.litematic");
        assertThat(svg(all)).contains("cut down to 33 by 96");
        var document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("out.svg").toFile());
        assertThat(document.getDocumentElement().getTagName()).isEqualTo("svg");
    }

    @Test
    void anExplanationIsDrawnAsPng() throws IOException {
        Path out = folder.resolve("why.png");
        assertThat(Cli.run("explain", wire, "--at", "7 1 2", "--picture", out).exit())
                .isZero();
        assertThat(ImageIO.read(out.toFile()).getWidth()).isGreaterThan(800);
    }

    private String svg(Path build, String... options) throws IOException {
        Path out = folder.resolve("out.svg");
        Cli.run(Stream.concat(Stream.of("check", build, "--picture", out), Stream.of(options))
                .toArray());
        return Files.readString(out);
    }

    @Test
    void aDownloadThatWentWrongIsNotTakenForAPuzzle(@TempDir Path downloads) throws IOException {
        Path page = Files.writeString(downloads.resolve("adder.schem"), "<!DOCTYPE html>\n<title>Not found</title>");
        Path spec = Files.writeString(downloads.resolve("adder.yaml"), "build: adder.schem");
        Path map = Files.writeString(downloads.resolve("map.schem"), "1 3\nM-Z");
        assertThat(Cli.run("check", page).err()).contains("this is a web page");
        assertThat(Cli.run("check", spec).err()).contains("lamplighter test");
        assertThat(Cli.run("check", map).exit()).isZero();
    }

    @Test
    void aSuggestedCommandQuotesTheFilesName(@TempDir Path saves) throws IOException {
        Path build = Files.writeString(saves.resolve("it's $HOME.mcfunction"), "setblock 0 0 0 stone");
        String quoted = OS.WINDOWS.isCurrentOs() ? "\"" + build + "\"" : "'" + saves + "/it'\\''s $HOME.mcfunction'";
        assertThat(Cli.run("check", build).out()).contains("init " + quoted + " -o");
    }
}
