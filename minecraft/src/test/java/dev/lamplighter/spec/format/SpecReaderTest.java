package dev.lamplighter.spec.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lamplighter.input.InputException;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.Spec;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.world.Pos;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecReaderTest {
    private static final String HEAD = """
            ports:
              a: {from: 0 3 0, step: 0 2 0, bits: 8}
              sum: [{from: 16 3 1, step: 0 2 0, bits: 2}, 12 18 3]
              screen: {from: 0 1 0, step: 1 0 0, bits: 3, down: 0 -1 0, rows: 2}
            tests:
              - name: one
            """;

    private static Spec read(String text) {
        return SpecReader.read("s.yaml", text);
    }

    private static String withStep(String step) {
        return HEAD + "    steps:\n      - " + step + "\n";
    }

    private static Step step(String step) {
        return read(withStep(step)).tests().get(0).steps().get(0);
    }

    @Test
    void aPortJoinsRunsAndPositions() {
        assertThat(read(withStep("wait: 1gt")).port("sum").orElseThrow().positions())
                .containsExactly(new Pos(16, 3, 1), new Pos(16, 5, 1), new Pos(12, 18, 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
                    set: {a: 0x2A, sum: "0b101"};     set: {a: 42, sum: 5}
                    wait: 1.5 rt;                     wait: 3gt
                    wait: settled;                    wait: settled
                    use: a;                           use: a
                    use: -1 2 3;                      use: -1 2 3
                    setblock: 1 2 3 minecraft:stone;  setblock: 1 2 3 stone
                    expect: 3 2 1 0 0 0 solid;        expect: ['0 0 0 3 2 1 solid']
                    expect: {screen: ['#..', '.##']}; expect: {screen: '#../.##'}
                    expect: {screen: 1};              expect: {screen: '#../...'}
                    """)
    void aStepPrintsAsItIsRead(String written, String printed) {
        assertThat(step(written)).hasToString(printed);
        assertThat(step(printed)).hasToString(printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
                    wait: 12                 ~ 8:15: a time needs its unit; write 12gt for game ticks or 12rt
                    wiat: 1gt                ~ 8:9: 'wiat' is not a key of a step; did you mean wait?
                    set: {a: 256}            ~ 8:18: 256 does not fit in port a, which holds 0 to 255
                    set: {a: -1}             ~ unless it has signed: true
                    set: {sun: 1}            ~ 8:15: there is no port sun; did you mean sum?
                    set: {a: 1, a: 2}        ~ 8:21: 'a' is given twice
                    set: {a:1}               ~ a colon needs a space after it: a: 1
                    use: 1 2                 ~ is not a position
                    expect: {}               ~ this expects nothing
                    expect: 1 2 3 redstone_lamb ~ 8:23:
                    expect: {screen: '##/..'} ~ row 1 is 2 wide, but port screen is 3
                    expect: 0 0 0 99 99 99 air ~ expected at most 65536
                    {use: a, wait: 1gt}      ~ a step does one thing
                    """)
    void aMistakeIsReportedWithItsPlace(String step, String message) {
        assertThatThrownBy(() -> step(step)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "always: !a",
                "always: ! a",
                "always: !(a && sum)",
                "always: a ? sum == 1 : sum == 0",
                "steps:\n      - expect: 1 2 3 barrel{Items: []}",
                "steps:\n      - expect:\n        - 1 2 3 comparator{OutputSignal: 3}",
                "steps:\n      - expect: [1 2 3 lever[face=floor,powered=true], 0 0 0 air]",
                "steps: [{setblock: -1 2 3 lever[face=floor,facing=north]}, {wait: 1gt}]"
            })
    void aTrapOfYamlIsAnsweredWithALineThatWorks(String body) {
        InputException error = catchThrowableOfType(InputException.class, () -> read(HEAD + "    " + body + "\n"));
        assertThat(error).hasMessageContaining("must be quoted; write: ");
        String wrong = body.lines().toList().get(error.line() - 7).strip();
        String mended = error.problem().toString().split("write: ", 2)[1];
        assertThat(read(HEAD + "    " + body.replace(wrong, mended)).tests()).hasSize(1);
    }

    @Test
    void anUnknownPortInAConditionIsFoundAtItsColumn() {
        assertThatThrownBy(() -> read(HEAD + "    always: sum == a + b"))
                .hasMessageStartingWith("s.yaml:7:24: there is no port b");
    }

    @Test
    void aClaimTakesHeldInputsStepsAndATime() {
        Claim claim =
                (Claim) read(HEAD + "    always: sum == 1\n    hold: {a: 3}\n    steps: [use: a]\n    within: 2rt")
                        .tests()
                        .get(0);
        assertThat(claim.held()).singleElement().hasToString("{a: 3}");
        assertThat(claim.steps()).singleElement().hasToString("use: a");
        assertThat(claim.within()).hasValue(4);
    }

    @Test
    void aLaterFormatAsksForANewerProgramBeforeAnyKeyIsQuestioned() {
        assertThatThrownBy(() -> read("novelty: 1\nformat: 2")).hasMessageContaining("needs a newer Lamplighter");
    }

    @Test
    void readsAFileAsNotepadSavesIt() {
        byte[] saved = withStep("wait: 1gt").replace("\n", "\r\n").getBytes(UTF_16);
        assertThat(SpecReader.read("s.yaml", saved).tests()).hasSize(1);
    }

    @Test
    void readsASpecPastedFromAChat() {
        assertThat(read("```yaml\n" + withStep("wait: 1gt").replace(' ', '\u00a0') + "```\n")
                        .tests())
                .hasSize(1);
    }

    @Test
    void tabsAreNamed() {
        assertThatThrownBy(() -> read("ports:\n\ta: 0 0 0"))
                .hasMessageContaining("2:1: this line is indented with a tab");
    }

    @Test
    void refusesDeepNestingAndAliasesThatMultiply() {
        assertThatThrownBy(() -> read("tests: " + "[".repeat(10_000))).hasMessageContaining("nest at most");
        StringBuilder bomb = new StringBuilder("k0: &k0 [x, x]\n");
        for (int i = 1; i < 40; i++) {
            bomb.append("k%1$d: &k%1$d [*k%2$d, *k%2$d]\n".formatted(i, i - 1));
        }
        assertThatThrownBy(() -> read(bomb.toString())).hasMessageContaining("at most 4,000,000 values");
    }

    @Test
    void stepsGivenAsOptionsCountFromTheCorner() {
        assertThat(SpecReader.steps(List.of("use: 101 64 3"), List.of(), new Pos(100, 64, 0)))
                .singleElement()
                .hasToString("use: 1 0 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3",
                "[1 2 3, 4 5 6]",
                "{from: 0 3 0, step: 0 2 0, bits: 8, signed: true}",
                "[{from: 16 3 1, step: 0 2 0, bits: 8}, 12 18 3]",
                "{at: 1 2 3, input: true, strength: true}",
                "{from: 0 1 0, step: 1 0 0, bits: 3, down: 0 -1 0, rows: 2}"
            })
    void aPortIsWrittenAsItIsRead(String definition) {
        Port port = SpecReader.port("p", definition);
        assertThat(SpecWriter.port(port)).isEqualTo(definition);
    }
}
