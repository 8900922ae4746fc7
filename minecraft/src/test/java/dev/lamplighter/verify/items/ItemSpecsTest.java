package dev.lamplighter.verify.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.lamplighter.game.items.ItemReport;
import dev.lamplighter.game.items.ItemReport.Fate;
import dev.lamplighter.game.items.ItemReport.Loss;
import dev.lamplighter.input.InputException;
import dev.lamplighter.spec.Spec;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.format.SpecReader;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.TestResult;
import dev.lamplighter.verify.TestVerdict;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.run.SpecRunner;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Pos;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The steps and expectations about items and entities, each played on a small build. */
class ItemSpecsTest {
    /** A barrel over a hopper over a barrel; apart from them a double chest, a block of stone and a hopper minecart. */
    private static final String BUILD = """
            blocks:
              - 0 2 0 barrel
              - 0 1 0 hopper[facing=down]
              - 0 0 0 barrel
              - 3 0 0 chest[facing=north,type=left]
              - 4 0 0 chest[facing=north,type=right]
              - 6 0 0 stone
              - 8 0 0 stone
              - 8 1 0 rail
            entities: [hopper_minecart 8.5 1.0625 0.5]
            ports:
              top: {in: 0 2 0}
              bottom: {items: stone, in: 0 0 0}
              chest: {items: all, in: [3 0 0, 4 0 0]}
            """;

    private static Spec spec(String steps) {
        return SpecReader.read(
                "s.yaml",
                BUILD + "tests:\n  - steps:\n" + steps.replace("; ", "\n").replaceAll("(?m)^", "      - "));
    }

    private static TestResult run(String steps, Engine engine) {
        return run(spec(steps), engine);
    }

    private static TestResult run(Spec spec, Engine engine) {
        return new SpecRunner(engine, 2, true)
                .run(spec, PlacedBuild.of(spec.blocks().orElseThrow(), Pos.ZERO), Job.unlimited())
                .get(0);
    }

    private static TestResult run(String steps) {
        return run(steps, Engine.AUTO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "put: {items: 2 stacks of stone, into: top}; wait: settled; expect: [{bottom: 128}, top holds nothing, nothing lost]",
                "put: {items: 30 stacks of ender_pearl, into: chest}; expect: {chest: 480}; expect: 4 0 0 holds 480 ender_pearl",
                "put: {items: [box of stone, 2 boxes of 100 stone + 5 dirt], into: 0 0 0}; expect: {bottom: 1928}; expect: bottom holds 2 boxes of 5 dirt + 100 stone and 3 boxes",
                "put: {items: red_shulker_box of stone + ender_pearl, into: chest}; expect: chest holds only 832 stone and 224 ender_pearl",
                "put: {items: [3 stone, stone], into: 0 0 0, slot: 4}; expect: '0 0 0 barrel{Items:[{Slot:4b,count:3},{Slot:5b,count:1}]}'",
                "put: {items: 70 stone, into: 8 1 0}; expect: 8 1 0 holds at least 69 stone; drain: {from: 8 1 0, items: 6 stone}; expect: 8 1 0 holds 64 stone",
                "feed: {items: stone, into: chest, rate: 9000/h, for: 1min}; wait: 2min; expect: {chest: 150}",
                "feed: {items: stone, into: chest, rate: 3/2gt, for: 10gt}; wait: settled; expect: {chest: 15}",
                "feed: {items: [2 dirt, 5 stone], into: chest, rate: 1x}; wait: 24gt; expect: chest holds 2 dirt and 2 stone; wait: settled; expect: {chest: 7}",
                "feed: {items: stone, into: top}; wait: {until: bottom == 10, within: 10s}; expect: {top: 1728}",
                "feed: {items: stone, into: chest, rate: 1/gt}; wait: 5min; drain: {from: chest, for: 1gt}; wait: 10gt; expect: {chest: 10}",
                "feed: {items: stone, into: top}; drain: bottom; wait: 1s; rate: {of: top, is: 1x, within: 0%, over: 1min}; rate: {of: bottom, is: at least 9k/h, over: 1min}",
                "setblock: 0 2 0 air; drop: {items: 100 stone, at: 0 3 0}; expect: entities item 2; wait: settled; expect: {bottom: 100}",
                "setblock: 0 2 0 air; drop: {items: 5 stone, at: 0.5 2.0 0.5, rate: 1/s}; wait: 30gt; expect: {bottom: 2}",
                "summon: 'item 6.5 1 0.5 {Item:{id:\"minecraft:dirt\",count:2}}'; wait: settled; expect: ['entity item 6.5 1 0.5 {Item:{count:2}}', no stone lost]; kill: item; expect: [entities item 0, nothing lost]",
                "feed: {items: 1 stone, into: 0 1 0}; wait: 6gt; expect: {bottom: 0}; wait: 1gt; expect: {bottom: 1}",
                "put: {items: 1 stone, into: 0 1 0}; wait: 1gt; expect: {bottom: 1}",
                "collect: {from: 5 -2 4 7 -2 6, into: chest}; drop: {items: [100 dirt, box of 5 sand], at: 6 1 5}; wait: settled; expect: [chest holds only 100 dirt and box of 5 sand, nothing lost]",
                "put: {items: 1700 stone, into: bottom}; collect: {from: 6 1 0, into: bottom}; drop: {items: 64 stone, at: 6 2 0}; wait: settled; expect: [{bottom: 1728}, 'entity item 6.5 1 0.5 {Item:{count:36}}']",
                "repeat: {times: 3, steps: [put: {items: stone, into: chest}]}; expect: chest == 3"
            })
    void passes(String steps) {
        TestResult result = run(steps);
        assertThat(result.passed()).as("%s", result.details()).isTrue();
        assertThat(result.engine()).isEqualTo("reference");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            put: {items: 321 stone, into: 0 1 0}                                  | The hopper at 0 1 0 has no room for the last 1 stone. It holds 320 stone.
            repeat: {times: 9, steps: [put: {items: 64 dirt, into: 0 1 0}]}       | has no room for the last 64 dirt
            put: {items: 65 stone, into: 0 1 0, slot: 4}                          | Slot 5 of the hopper at 0 1 0 has no room
            kill: hopper_minecart; put: {items: stone, into: 8 1 0}               | There is no container at 8 1 0 now, only rail.
            kill: hopper_minecart; expect: 8 1 0 holds nothing                    | there is no container at 8 1 0 now
            put: {items: 2 boxes of 9 dirt, into: top}; expect: top holds stone   | top: expected stone, but it holds 2 boxes of 9 dirt.
            put: {items: [stone, dirt], into: top}; expect: top holds only stone  | expected only stone, but it holds 1 stone and 1 dirt.
            put: {items: box of 9 dirt, into: top}; expect: top holds box of dirt | expected box of 1728 dirt, but it holds 1 box of 9 dirt.
            expect: {bottom: 4}                                                   | bottom: expected 4, but it is 0.
            feed: {items: stone, into: top}; rate: {of: top, is: 2x, over: 1min}  | top: expected 18,000 an hour within 5%, but it is 9,000 an hour: 150 items left in 1min.
            rate: {of: bottom, is: 1x, over: 1s}                                  | no stone arrived or left in 1s
            drop: {items: 3 dirt, at: 6 1 0}; wait: 6min; expect: nothing lost    | Expected nothing lost, but 3 were. The first was dirt, despawned at 6 1 0 in tick 6000.
            expect: entity hopper_minecart 8.5 1 0.25 within 0.1                  | the only hopper_minecart is at 8.5 1.0625 0.5, which is off by 0 0.0625 0.25.
            expect: 'entity hopper_minecart 8.5 1.0625 0.5 {Enabled:0b}'          | has {Enabled:1b}.
            setblock: 0 1 0 hopper[facing=east]; put: {items: [dirt, sand, clay, stick, coal], into: 0 1 0}; setblock: 0 2 0 composter[level=8]; wait: 1gt; expect: nothing lost | bone_meal, voided
            expect: entity item 0 0 0                                             | there is no item anywhere
            expect: entities hopper_minecart 2                                    | but there is 1, at 8.5 1.0625 0.5.
            """)
    void saysWhyItFails(String steps, String message) {
        TestResult result = run(steps);
        assertThat(result.verdict()).isEqualTo(TestVerdict.FAILED);
        assertThat(String.join("\n", result.details())).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            put: {items: 64 iron_ingots, into: top}           | did you mean iron_ingot?
            put: {items: 64 iron ingot, into: top}            | did you mean iron_ingot?
            put: {items: box of 2000 stone, into: top}        | need 32 slots, and a box has 27
            put: {items: box of boxes, into: top}             | a box cannot hold boxes
            put: {items: stone of dirt, into: top}            | stone cannot hold items
            put: {items: all, into: top}                      | expected items, as in
            put: {items: stone}                               | into: is missing
            put: {items: stone, into: 0 3 0}                  | (there is a barrel at 0 2 0)
            feed: {items: stone, into: top, rate: 9000}       | expected a rate, as in 9000/h
            feed: {items: stone, into: top, rate: 1/0gt}      | at most 100,000,000 an hour
            drop: {items: stone, at: 0 3 0, for: 1s}          | without rate:
            rate: {of: top, is: 1x, over: 0s}                 | some time to measure over
            collect: {from: 1 2 3 4, into: top}               | expected a position or two corners
            collect: {from: 0 0 0 99 99 99, into: top}        | expected at most 65536
            collect: {from: 6 1 0, into: 6 0 0}               | items cannot be in the stone
            set: {top: 3}                                     | counts items, and cannot be set
            kill: itme                                        | did you mean item?
            summon: item 1 2                                  | expected a type and a position
            expect: entities item                             | expected a type and a number
            """)
    void refusesAMistakeAtItsLine(String steps, String message) {
        assertThatThrownBy(() -> run(steps))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("s.yaml:17:")
                .hasMessageContaining(message);
    }

    @Test
    void stepsPrintAsTheyAreRead() {
        Spec spec = spec(
                "put: {items: [2 boxes of stone + 3 dirt, box], into: top, slot: 2}; feed: {items: stone, into: 0 2 0, rate: 2x, for: 1s}; "
                        + "collect: {from: 7 1 2 5 1 0, into: chest}; drain: bottom; drop: {items: 3 dirt, at: 6 1 0}; rate: {of: top, is: at least 1x, over: 1min}; rate: {of: top, is: 1x, over: 1min}; "
                        + "expect: [top holds only at least 3 stone and dirt, no boxes lost, entity item 0.5 1 2 within 0.5]");
        List<String> printed =
                spec.tests().get(0).steps().stream().map(Step::toString).toList();
        assertThat(SpecReader.steps(printed, spec.ports(), Pos.ZERO))
                .map(Step::toString)
                .isEqualTo(printed);
    }

    @Test
    void theCompiledEngineGivesNoAnswer() {
        TestResult result = run("expect: entities item 0", Engine.COMPILED);
        assertThat(result.verdict()).isEqualTo(TestVerdict.UNDECIDED);
        assertThat(result.details().get(0)).contains("no items or entities");
    }

    @Test
    void reportsWhatWentInAndOut() {
        ItemReport report =
                run("feed: {items: stone, into: top}; wait: 1min").items().orElseThrow();
        assertThat(lines(report))
                .containsExactly(
                        "Items over 1min: 150 in (9,000 an hour), 149 out (8,940 an hour), none lost.",
                        "  stone: 150 in, 149 out; 1,728 in the barrel at 0 2 0, 149 in the barrel at 0 0 0, 1 in the hopper at 0 1 0");
    }

    @Test
    void aRateThatPassesSaysWhatItMeasured() {
        TestResult result = run("feed: {items: stone, into: top, rate: 37.5/h}; "
                + "repeat: {times: 2, steps: [rate: {of: bottom, is: 37.5/h, over: 8min}]}");
        assertThat(result.details()).containsExactly("Measured at bottom, 37.5 an hour: 5 stone arrived in 8min.");
    }

    @Test
    void itemsAreOutInAHopperThatLeadsNowhere() {
        ItemReport report = run("setblock: 0 0 0 air; put: {items: 5 stone, into: top}; wait: settled")
                .items()
                .orElseThrow();
        assertThat(lines(report)).contains("  stone: 5 in, 5 out; 5 in the hopper at 0 1 0");
    }

    @Test
    void itemsAreNotOutWhileAHopperCartIsTakingThem() {
        ItemReport report = run("setblock: 8 2 0 barrel; collect: {from: 6 1 0, into: 8 2 0}; "
                        + "drop: {items: 64 stone, at: 6 1 0}; wait: 5gt")
                .items()
                .orElseThrow();
        assertThat(lines(report).get(1)).startsWith("  stone: 64 in; 60 in the barrel at 8 2 0");
    }

    @Test
    void namesEachWayOfBeingLost() {
        ItemReport report =
                run("setblock: 0 0 0 shulker_box; put: {items: box of 7 sand, into: top}; drop: {items: 3 dirt, at: 6 1 0}; "
                                + "drop: {items: 2 clay, at: 6 1 5}; setblock: 3 1 0 lava_cauldron; drop: {items: 4 stick, at: 3 2 0}; wait: settled")
                        .items()
                        .orElseThrow();
        assertThat(report.losses())
                .extracting(Loss::fate, Loss::item, Loss::count)
                .containsExactly(
                        tuple(Fate.STUCK, "sand", 7L),
                        tuple(Fate.BURNT, "stick", 4L),
                        tuple(Fate.LYING, "dirt", 3L),
                        tuple(Fate.FELL, "clay", 2L),
                        tuple(Fate.STUCK, "shulker_box", 1L));
    }

    @ParameterizedTest
    @CsvSource({"1s, 0, 0", "6min, 0, 0", "1s, 2, 2", "6min, 2, 2"})
    void itemsSavedLyingAreNoLoss(String time, int dropped, long lost) {
        Spec spec = SpecReader.read(
                "s.yaml", """
                blocks: [0 0 0 stone]
                entities: ['item 0.5 1 0.5 {Item:{id:dirt,count:5}}', 'item 0.5 1 0.5 {Item:{id:dirt,count:4}}']
                tests: [steps: [%s wait: %s, wait: settled]]
                """.formatted(dropped == 0 ? "" : "drop: {items: " + dropped + " dirt, at: 0 1 0},", time));
        assertThat(run(spec, Engine.AUTO).items().map(ItemReport::lost).orElse(0L))
                .isEqualTo(lost);
    }

    @Test
    void killedItemsAreNeitherOutNorLost() {
        ItemReport report =
                run("drop: {items: 3 dirt, at: 6 1 0}; put: {items: 5 dirt, into: 8 1 0}; kill: item; kill: hopper_minecart")
                        .items()
                        .orElseThrow();
        assertThat(lines(report)).endsWith("  dirt: 3 in");
    }

    @Test
    void aBuildThatWillNotSettleIsBlamedOnItsItemsOnlyIfTheyMoveOn() {
        assertThat(run("put: {items: 27 stacks of stone, into: top}; wait: settled")
                        .details()
                        .get(0))
                .contains("Items are still moving", "wait: 30min before it");
        assertThat(run("feed: {items: stone, into: top}; drain: bottom; wait: settled")
                        .details()
                        .get(0))
                .contains("a feed or a drop that has no end");
        assertThat(
                        run("setblock: 0 0 0 hopper[facing=east]; setblock: 1 0 0 hopper[facing=west]; put: {items: stone, into: top}; wait: settled")
                                .details()
                                .get(0))
                .contains("clock");
    }

    @Test
    void aFailureSpeaksOfALockOnlyIfThereIsOne() {
        assertThat(String.join(" ", run("expect: 0 1 0 holds stone").details()))
                .contains("The hopper at 0 1 0 holds nothing.")
                .doesNotContain("lock");
        assertThat(String.join(
                        " ",
                        run("setblock: 1 1 0 redstone_block; expect: 0 1 0 holds stone")
                                .details()))
                .contains("while it is locked");
    }

    @Test
    void aMinecartIsExplainedWithItsItems() {
        assertThat(String.join(
                        " ",
                        run("put: {items: 3 dirt, into: 8 1 0}; expect: 8 1 0 holds stone")
                                .details()))
                .contains("The hopper minecart at 8 1 0 holds 3 dirt.");
    }

    @Test
    void aLostItemIsTracedToTheBlockThatBroke() {
        ItemReport report =
                run("put: {items: dirt, into: bottom}; setblock: 6 1 0 repeater; wait: 10gt; setblock: 6 0 0 air; wait: 1min")
                        .items()
                        .orElseThrow();
        assertThat(lines(report))
                .containsSubsequence(
                        "Items over 1210gt: 1 lost.", "  Broke and dropped: 1 repeater; at 6 1 0; in tick 10");
    }

    @Test
    void pickedBerriesAreNoBreakage() {
        ItemReport report =
                run("put: {items: dirt, into: bottom}; setblock: 6 0 0 dirt; setblock: 6 1 0 sweet_berry_bush[age=3]; use: 6 1 0; wait: 1min")
                        .items()
                        .orElseThrow();
        assertThat(report.losses()).extracting(Loss::item).containsOnly("sweet_berries");
        assertThat(report.breakages()).isEmpty();
    }

    @Test
    void thousandsOfLossesMakeOneLine() {
        String drops = IntStream.range(10, 30)
                .mapToObj(x -> "drop: {items: 100 dirt, at: " + x + " 0 0, rate: 1/gt}; ")
                .collect(Collectors.joining());
        ItemReport report = run(drops + "wait: settled").items().orElseThrow();
        assertThat(report.lost()).isEqualTo(2000);
        assertThat(lines(report)).hasSize(3).last().asString().contains("2,000 dirt", "1,700 at 17 other places");
    }

    @ParameterizedTest
    @ValueSource(strings = {"setblock: '3 0 0", "fill: '3 0 0 4 0 0"})
    void aTestInWhichNoItemMovesHasNoReport(String edit) {
        assertThat(run("put: {items: dirt, into: bottom}; " + edit
                                + " barrel{Items:[{Slot:0b,id:\"stone\",count:5}]}'; wait: 1s")
                        .items())
                .isEmpty();
    }

    private static List<String> lines(ItemReport report) {
        return ItemReportText.lines(report).stream().map(Object::toString).toList();
    }
}
