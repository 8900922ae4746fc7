package dev.lamplighter.diagnose;

import static dev.lamplighter.diagnose.DrawnBuild.settled;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.diagnose.explain.BlockExplanation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.minecraft.Diagnosis;
import dev.lamplighter.report.Explanation;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockExplanationTest {
    private static Explanation why(String layers, String at) {
        return Diagnosis.of(settled(layers)).explain(Pos.parse(at));
    }

    private static String summary(String layers, String at) {
        return why(layers, at).summary().toString();
    }

    private static List<String> chain(Explanation explanation) {
        return explanation.chain().stream()
                .map(link -> link.message().toString())
                .toList();
    }

    @Test
    void theChainGoesBackToTheLeverWithStraightWiresFolded() {
        Explanation explanation = why("""
                I----....
                ....-....
                ....->#tL""", "8 1 2");
        assertThat(explanation.on()).isFalse();
        assertThat(chain(explanation))
                .containsExactly(
                        "The lamp at 8 1 2 is dark: it gets nothing from the torch at 7 1 2.",
                        "The torch at 7 1 2 is out: the stone at 6 1 2 that holds it is powered by the repeater at 5 1 2.",
                        "The repeater at 5 1 2 is on: the dust at 4 1 2 powers it.",
                        "A wire of 3 dust runs south from 4 1 0 to 4 1 2, strength 12 to 10.",
                        "A wire of 3 dust runs east from 1 1 0 to 3 1 0, strength 15 to 13: the lever at 0 1 0 powers it.",
                        "The lever at 0 1 0 is on.");
    }

    @Test
    void aBlockThatIsOffComesDownToEveryLeverThatCouldPowerIt() {
        assertThat(summary("i--L--i", "3 1 0")).contains("the lever at 0 1 0 (off)", "the lever at 6 1 0 (off)");
        assertThat(summary("i--L--I", "3 1 0"))
                .isEqualTo("The lamp at 3 1 0 is lit. It comes down to the lever at 6 1 0 (on).");
    }

    @Test
    void aSignalRunsOutOneStepShort() {
        assertThat(summary("I----------------L", "17 1 0"))
                .contains("from the lever at 0 1 0 runs out at 15 1 0, 1 step short");
    }

    @Test
    void dustPointsPastALamp() {
        assertThat(summary("""
                I----
                ..L..""", "2 1 1")).contains("the dust at 2 1 0 does not point into the lamp at 2 1 1");
    }

    @Test
    void glassDoesNotConduct() {
        assertThat(summary("I->gL", "4 1 0"))
                .contains("the glass at 3 1 0 does not conduct the signal of the repeater at 2 1 0");
    }

    @Test
    void weakPowerDoesNotPassToDust() {
        assertThat(summary("I--#--L", "6 1 0")).contains("powers the stone at 3 1 0 only weakly");
    }

    @Test
    void aSignalDoesNotComeDownGlass() {
        assertThat(summary("""
                #g--L

                I-...""", "4 1 0")).contains("the dust at 1 2 0 lies on the glass at 1 1 0");
    }

    @Test
    void aBlockOverheadCutsAClimb() {
        assertThat(summary("""
                I-###

                .#--L""", "4 2 0")).contains("the stone at 1 2 0 cuts the step to the dust at 1 1 0");
    }

    @Test
    void aBreakBehindATorchIsFoundForALampThatIsLit() {
        assertThat(summary("I-.-->#tL", "8 1 0")).contains("is lit", "a gap at 2 1 0");
    }

    @Test
    void aWireBesideAnotherIsNoMissWhileItsOwnLeverIsOff() {
        assertThat(summary("""
                i---L
                .....
                I---L""", "4 1 0")).doesNotContain("miss");
    }

    @Test
    void aLockedRepeaterIsExplainedByItsLock() {
        assertThat(chain(why("""
                i>-L
                .^..
                .I..""", "1 1 0")).get(0))
                .isEqualTo("The repeater at 1 1 0 is off: the repeater at 1 1 1 locks it, so it keeps its state.");
    }

    @Test
    void aComparatorShowsItsSum() {
        String layers = """
                ks-L
                .-..
                .I..""";
        assertThat(chain(why(layers, "1 1 0")).get(0))
                .contains("takes 8 from the cake at 0 1 0, less 15 at its side from the dust at 1 1 1");
        assertThat(chain(why("kc-L", "3 1 0"))).last().isEqualTo("The cake at 0 1 0 reads 8 on a comparator.");
    }

    @Test
    void aLoopEndsTheChain() {
        Explanation explanation = why("""
                ->-
                -.-
                ---""", "1 1 0");
        assertThat(chain(explanation)).last().asString().contains("the repeater at 1 1 0 again");
    }

    @Test
    void aRunningBuildShowsPendingTicksAndDrivenInputs() {
        ReferenceSimulation simulation = new ReferenceSimulation(settled("-->-L"));
        simulation.probe(new Pos(0, 1, 0)).drive(9);
        assertThat(chain(Diagnosis.of(simulation).explain(new Pos(2, 1, 0))))
                .containsExactly(
                        "The repeater at 2 1 0 is off, but its input has power: its tick comes in 2gt.",
                        "A wire of 2 dust runs east from 0 1 0 to 1 1 0, strength 9 to 8: the test holds it at 9.");
    }

    @Test
    void plainBlocksAndAirAreExplainedToo() {
        assertThat(summary("I->#", "3 1 0")).startsWith("The stone at 3 1 0 is strongly powered.");
        assertThat(summary("I--#", "3 1 0")).startsWith("The stone at 3 1 0 is weakly powered");
        assertThat(summary("I--g", "3 1 0")).contains("does not conduct");
        assertThat(summary("I--#", "900 1 0")).isEqualTo("There is no block at 900 1 0.");
    }

    @Test
    void theChainsBlocksIncludeEveryDustOfAFoldedWire() {
        Build build = settled("I---L");
        assertThat(BlockExplanation.of(InspectedBuild.of(build, Pos.ZERO), new Pos(4, 1, 0))
                        .blocks())
                .extracting(Pos::x)
                .containsExactly(4, 3, 2, 1, 0);
    }

    @Test
    void zigzagsAndRowsOfRepeatersTakeALineEach() {
        assertThat(chain(why("""
                I--......
                ..--.....
                ...-->>>L""", "8 1 2")))
                .containsExactly(
                        "The lamp at 8 1 2 is lit: the repeater at 7 1 2 powers it.",
                        "A row of 3 repeaters runs east from 5 1 2 to 7 1 2, all on: the dust at 4 1 2 powers it.",
                        "A wire of 6 dust winds from 1 1 0 to 4 1 2, strength 15 to 10: the lever at 0 1 0 powers it.",
                        "The lever at 0 1 0 is on.");
    }

    @Test
    void aPistonThatStaysPutSaysWhatHoldsIt() {

        assertThat(firstLink(powered("iP#", "3 1 0", "obsidian"), "1 1 0"))
                .endsWith("the obsidian at 3 1 0 cannot be pushed.");
        assertThat(firstLink(powered("iP#############", "15 1 0", "air"), "1 1 0"))
                .endsWith("more than 12 blocks.");
        assertThat(firstLink(DrawnBuild.with(settled(".P"), "1 3 0", "redstone_block"), "1 1 0"))
                .contains("quasi-connectivity", "sends it no block update");
        assertThat(summary("P-I", "0 1 0")).contains("leads into the face of the sticky piston");
    }

    private static Build powered(String layers, String pos, String block) {
        return DrawnBuild.with(DrawnBuild.with(settled(layers), pos, block), "0 1 0", "lever[face=floor,powered=true]");
    }

    private static String firstLink(Build build, String at) {
        return chain(Diagnosis.of(build).explain(Pos.parse(at))).get(0);
    }

    @Test
    void aTorchThatHasBurntOutIsNotCalledStale() {
        ReferenceSimulation simulation = new ReferenceSimulation(settled("#t\n\n-."));
        simulation.setBlock(new Pos(1, 2, 0), Block.parse("stone"));
        simulation.step(50);
        assertThat(chain(Diagnosis.of(simulation).explain(new Pos(1, 1, 0))).get(0))
                .contains("has burnt out");
    }

    @Test
    void anObserverWithItsBackToTheSignalIsANearMiss() {
        Build build = DrawnBuild.with(settled("I-.-"), "2 1 0", "observer[facing=east]");
        assertThat(Diagnosis.of(build).explain(new Pos(3, 1, 0)).summary().toString())
                .contains("the observer at 2 1 0 has its back to the dust at 1 1 0");
    }

    @Test
    void ofTwoGapsTheOneFromASignalThatLeadsNowhereElseIsNamed() {
        assertThat(summary("""
                I-.---L
                ....-..
                .......
                I-----L""", "6 1 0")).contains("a gap at 2 1 0");
    }

    @Test
    void aBlockOfADoorNamesThePistonThatMovesIt() {
        assertThat(summary("iP##", "3 1 0")).endsWith("It is moved by the sticky piston at 1 1 0, which is retracted.");
    }

    @Test
    void aPistonsHeadIsNotTakenForAnInsulator() {
        Build glazed = DrawnBuild.with(settled("i>.L"), "2 1 0", "glass");
        Build crossed = DrawnBuild.with(glazed, "2 1 0", "piston_head[facing=up]");

        assertThat(advice(glazed, 3)).contains("Use a solid block");
        assertThat(advice(crossed, 3)).doesNotContain("Use a solid block");
    }

    @Test
    void glassThatKeepsAWorkingWireFromAHopperIsNoNearMiss() {
        Build build = DrawnBuild.with(settled("i-L"), "1 0 0", "glass");

        assertThat(Diagnosis.of(DrawnBuild.with(build, "1 0 1", "hopper"))
                        .explain(new Pos(1, 0, 1))
                        .summary()
                        .toString())
                .doesNotContain("Use a solid block");
    }

    @Test
    void anObserverThatAnotherWatchesIsNotTurnedRound() {
        Build first = DrawnBuild.with(settled("..L"), "0 1 0", "observer[facing=east]");

        assertThat(advice(DrawnBuild.with(first, "1 1 0", "observer[facing=east]"), 2))
                .doesNotContain("Turn it round");
    }

    @Test
    void aLineWithAJobOfItsOwnIsNotOfferedToABlockThatHasAFeed() {
        assertThat(summary("..L..\nI---L", "2 1 0")).contains("does not point into");
        assertThat(summary(".iL..\nI---L", "2 1 0")).doesNotContain("Nearest miss");
    }

    @Test
    void aDeadEndBranchOfAWorkingWireIsStillANearMiss() {
        assertThat(summary("""
                I--#--i
                .-.....
                .L.....""", "4 1 0")).contains("powers the stone at 3 1 0 only weakly");
    }

    @Test
    void dustIsNotToBeLaidWhereThereIsDust() {
        String stacked = "##-L\n\n###.\n\nI--";

        assertThat(summary(stacked + "L", "3 1 0")).doesNotContain("weakly");
        assertThat(summary(stacked + ".", "3 1 0")).endsWith("Put a repeater next to that block.");
    }

    @Test
    void aBlockBetweenAWorkingWireAndTheMiddleOfAnotherIsNoCut() {
        String above = "\n######\n\n######\n#----L";

        assertThat(summary("I>--##" + above, "5 2 1")).contains("cuts the step");
        assertThat(summary("I>--L#" + above, "5 2 1")).doesNotContain("cuts the step");
    }

    private static String advice(Build build, int x) {
        return Diagnosis.of(build).explain(new Pos(x, 1, 0)).summary().toString();
    }
}
