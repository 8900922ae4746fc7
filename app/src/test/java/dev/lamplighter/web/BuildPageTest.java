package dev.lamplighter.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lamplighter.cli.Cli;
import dev.lamplighter.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;

class BuildPageTest extends InBrowser {
    private static final String LAMPS = """
            fill 0 0 0 2 0 2 stone
            setblock 0 1 0 lever[face=floor]
            setblock 1 1 0 repeater[facing=west,delay=4]
            setblock 2 1 0 redstone_lamp
            setblock 0 1 2 lever[face=floor]
            setblock 1 1 2 repeater[facing=west]
            setblock 2 1 2 redstone_lamp
            """;
    private static final String PORTS = "ports:\n  a: [0 1 0, 0 1 2]\n";

    @Test
    void dropABrokenBuildFlipALeverRunTheSpecRepairAndDownload() {
        Path spec = Checkout.path("examples/broken/adder.yaml");
        browser.drop(Checkout.path("examples/broken/adder.mcfunction"), spec);
        browser.field("out");

        browser.goTo("0 1 0");
        browser.find(".solid[data-drawn] .plane").click();
        browser.see("lever · 0 1 0 · strength 15");
        browser.awaitValue("out", "1");

        browser.click("Spec");
        browser.click("Run tests");
        browser.click("Go to the failure");
        browser.see("The lamp at 20 1 16 is dark");
        assertThat(browser.markedLine()).isEqualTo(11);

        browser.click("Repair");
        browser.see("Every test passes after 1 edit.");
        browser.click("Accept");
        browser.find(".tests .passed + .passed");
        Path fixed = browser.download("adder.mcfunction");

        assertThat(browser.download("adder.yaml")).hasSameTextualContentAs(spec);
        assertThat(Cli.run("test", spec).exit()).isEqualTo(1);
        assertThat(Cli.run("test", spec, "--build", fixed).exit()).isZero();

        browser.click("Undo");
        browser.find(".tests .failed");
    }

    @Test
    void aBuildWithNoSpecIsRepairedFromOneCondition() throws IOException {
        browser.drop(file("lamps.mcfunction", LAMPS.replace("west]", "east]")));
        browser.field("a");
        browser.click("Spec");

        browser.find(".condition input").sendKeys("out == a && out2 == b", Keys.ENTER);
        browser.find(".tests .failed");
        browser.click("Repair");

        assertThat(browser.find(".edits").getText()).contains("1 1 2");
    }

    @Test
    void aConditionOnANewPortIsRepairedAndNoOpenedSpecLosesIt() throws IOException {
        browser.drop(file("lamps.mcfunction", LAMPS.replace("west]", "east]")));
        browser.retype(browser.field("a"), "300", Keys.ENTER);
        assertThat(browser.find(".ports .field-error").getText()).contains("from 0 to 1");
        browser.click("New port");
        browser.goTo("2 1 2");
        browser.field("Name").sendKeys("mine", Keys.ENTER);
        browser.field("mine");
        browser.click("Spec");

        browser.find(".condition input").sendKeys("mine == c", Keys.ENTER);
        browser.find(".condition .field-error");
        browser.find(".condition input").sendKeys(Keys.BACK_SPACE, "b", Keys.ENTER);
        browser.find(".tests .failed");
        browser.click("Repair");
        browser.see("Every test passes after 1 edit.");
        String edited = browser.valueOf("Spec");

        browser.drop(file("lamps.yaml", PORTS));
        browser.awaitValue("Spec", PORTS);
        assertThat(browser.says("Every test passes")).isFalse();
        browser.field("Spec").sendKeys(Keys.chord(Keys.CONTROL, "z"));
        assertThat(browser.valueOf("Spec")).isEqualTo(edited);

        browser.drop(file("lamps.yaml", PORTS));
        browser.awaitValue("Spec", PORTS);
        browser.reload();
        browser.click("Spec");
        browser.click("Bring it back");
        assertThat(browser.valueOf("Spec")).isEqualTo(edited);
    }

    @Test
    void aSpecForAnotherBuildIsTakenOnlyWhenAskedFor() throws IOException {
        String other = "build: ../doors/vault.schem\n" + PORTS;
        browser.drop(file("lamps.mcfunction", LAMPS), file("lamps.yaml", PORTS));
        browser.click("Spec");

        browser.drop(file("vault.yaml", other));
        browser.see("That spec is for vault.schem.");
        assertThat(browser.valueOf("Spec")).isEqualTo(PORTS);
        browser.click("Use it on this build");
        browser.awaitValue("Spec", other);
    }

    @Test
    void aRowBecomesAPortAndTimeGoesBothWaysByKeyboard() throws IOException {
        browser.drop(file("lamps.mcfunction", LAMPS), file("lamps.yaml", PORTS));
        browser.field("a");
        browser.click("New port");
        browser.goTo("2 1 0");
        browser.see("Now click the highest bit");
        browser.goTo("2 1 2");
        browser.see("A row of 2 bits.");
        browser.press("out", Keys.ENTER);
        browser.field("out");

        browser.goTo("2 1 0");
        browser.click("Run until it changes");
        browser.retype(browser.field("a"), "3", Keys.ENTER);
        browser.see("Paused");
        browser.see("Game tick 8");
        assertThat(browser.valueOf("out")).isEqualTo("3");

        browser.tabTo(".solid .plane");
        browser.press(",");
        browser.awaitValue("out", "2");
        browser.press(".");
        browser.awaitValue("out", "3");
    }

    @Test
    void aFindingTakesTheSliceToItsBlock() throws IOException {
        browser.drop(file("stale.mcfunction", LAMPS + "setblock 4 5 6 redstone_lamp[lit=true]\n"));
        browser.click("Slice");
        browser.see("y = 1");

        browser.click("Findings");
        browser.find(".findings button").click();

        browser.see("redstone_lamp · 4 5 6");
        browser.see("y = 5");

        browser.click("한국어");
        browser.see("바뀔 때까지 실행");
        browser.find(".findings button");
        assertThat(browser.says("redstone_lamp · 4 5 6")).isTrue();
    }

    @Test
    void neitherAReloadNorARestartedServerLosesTheBuildOrItsSpec() throws IOException {
        browser.drop(file("lamps.mcfunction", LAMPS), file("lamps.yaml", PORTS));
        browser.click("Spec");

        browser.field("Spec").sendKeys("  slow: 2 1 0\n");
        browser.reload();
        browser.field("slow");
        browser.click("Spec");
        whileStopped(() -> browser.field("Spec").sendKeys("  quick: 2 1 2\n"));
        browser.click("Ports");
        browser.field("quick");
        browser.retype(browser.field("a"), "2", Keys.ENTER);

        browser.awaitValue("quick", "1");
        assertThat(browser.valueOf("slow")).isEqualTo("0");
    }

    @Test
    void aMistakeInABuildOrItsSpecIsShownBesideItsLine() throws IOException {
        Path bad = file("bad.mcfunction", LAMPS + "setblock 9 0 0 ston");
        browser.drop(bad, file("bad.yaml", "# " + "long ".repeat(40) + "\n" + PORTS + "  b: nowhere\n"));

        String problem = browser.find(".fault").getText().lines().toList().get(1);
        assertThat(Cli.run("check", bad).err()).contains(":8:").contains(problem);
        assertThat(browser.markedLine()).isEqualTo(8);

        browser.field("bad.mcfunction").sendKeys("e");
        browser.click("Open the build");
        browser.field("Spec");
        assertThat(browser.markedLine()).as("below a line that wraps").isEqualTo(4);

        int width = browser.find(".panel").getSize().getWidth();
        browser.drag(PointerInput.Kind.MOUSE, browser.find(".splitter"), 0, -200);
        assertThat(browser.find(".panel").getSize().getWidth()).isCloseTo(width + 200, within(2));
    }

    @Test
    void namesAndSignsStayText() throws IOException {
        String sign = "setblock 1 1 1 oak_sign{Text1:'{\"text\":\"\\\\u003cimg src=x> <b>in</b>\"}'}\n";
        browser.drop(
                file("&lt;i&gt;.mcfunction", LAMPS + sign),
                file("x.yaml", "tests: [{name: <h1>x</h1>, steps: [wait: 1rt]}]"));

        browser.goTo("1 1 1");
        browser.click("Spec");

        browser.see("<img src=x> <b>in</b>");
        browser.see("<h1>x</h1>");
        browser.see("&lt;i&gt;.mcfunction");
    }

    @Test
    void aLongJobShowsItsProgressAndCanBeCancelled() throws IOException {
        String spec = Files.readString(Checkout.path("examples/builds/clock.yaml"));
        browser.drop(
                Checkout.path("examples/builds/clock.mcfunction"),
                file("clock.yaml", spec.replaceAll("wait: \\w+", "wait: 2000000000gt")));

        browser.click("Run tests");
        browser.see("Running \"");
        browser.click("Cancel");

        assertThat(browser.find(".tests .undecided").getText()).contains("It was stopped.");
    }
}
