package dev.lamplighter.diagnose;

import static dev.lamplighter.diagnose.DrawnBuild.settled;
import static dev.lamplighter.diagnose.DrawnBuild.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.minecraft.Builds;
import dev.lamplighter.minecraft.Diagnosis;
import dev.lamplighter.report.Finding;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckRulesTest {
    private static List<String> findings(Build build) {
        return Diagnosis.of(build).report().findings().stream()
                .map(finding -> finding.rule() + " " + finding.at())
                .toList();
    }

    private static String message(Build build) {
        return Diagnosis.of(build).report().findings().get(0).message().toString();
    }

    @Test
    void aDarkLampIsNoFaultAndACleanResultSaysWhatWasNotTested() {
        Diagnosis diagnosis = Diagnosis.of(settled("i-->--L"));
        assertThat(diagnosis.report().findings()).isEmpty();
        assertThat(diagnosis.isAtRest()).isTrue();
        assertThat(diagnosis.report().summary().toString()).contains("Behaviour was not tested");
    }

    @Test
    void aStaleWireAndItsLampAreOneErrorAtTheSourcesEnd() {
        Build build = with(settled("i----L"), "0 1 0", "lever[face=floor,powered=true]");
        assertThat(findings(build)).containsExactly("stale-state 1 1 0");
        assertThat(message(build)).contains("is off, but its sources give 15", "3 dust and 1 lamp");
        assertThat(Diagnosis.of(build).isAtRest()).isFalse();
        assertThat(Diagnosis.of(build).report().ok()).isFalse();
    }

    @Test
    void twoStaleWiresAreTwoErrors() {
        Build build = settled("""
                I--L
                ....
                I--L""");
        build = with(with(build, "0 1 0", "lever[face=floor]"), "0 1 2", "lever[face=floor]");
        assertThat(findings(build)).containsExactly("stale-state 1 1 0", "stale-state 1 1 2");
    }

    @Test
    void aPendingTickExcusesADisagreementButIsNotRest() {
        ReferenceSimulation simulation = new ReferenceSimulation(settled("i->-L"));
        simulation.use(new Pos(0, 1, 0));
        Build saved = simulation.save().build();
        assertThat(findings(saved)).isEmpty();
        assertThat(Diagnosis.of(saved).isAtRest()).isFalse();
        assertThat(findings(saved.toBuilder().pendingTicks(List.of()).build())).containsExactly("stale-state 2 1 0");
    }

    @Test
    void aComparatorThatLostItsOutputTakesTheBlameForWhatFollows() {
        Build build = with(settled("kc--L"), "1 1 0", "comparator[facing=west,powered=true]{OutputSignal:0}");
        assertThat(findings(build)).containsExactly("lost-output 1 1 0");
        assertThat(message(build)).contains("2 dust and 1 lamp");
    }

    @Test
    void whatMayBeMeantIsAWarningThatSaysHow() {
        Build reading = with(settled("Ic--L"), "0 1 0", "barrel");
        Build flag = with(settled("ic--L"), "1 1 0", "comparator[facing=west,mode=subtract,powered=true]");
        Build input = Builds.parse("setblock 0 0 0 stone\nsetblock 0 1 0 redstone_wire[power=9]");
        assertThat(message(reading)).contains("keeps an old reading");
        assertThat(message(flag)).contains("looks powered but gives 0");
        assertThat(Diagnosis.of(input).report().findings().toString()).contains("may be an input");
        assertThat(List.of(reading, flag, input))
                .allMatch(build -> Diagnosis.of(build).report().ok());
    }

    @Test
    void aHostOfStaleBlocksEndsInOneFinding() {
        List<Finding> findings = Diagnosis.of(Builds.parse("fill 0 0 0 109 0 99 redstone_lamp[lit=true]"))
                .report()
                .findings();
        assertThat(findings).hasSize(10_001);
        assertThat(findings.get(0).message().toString()).contains("1,000 lamps");
    }

    @Test
    void aRepeaterLockedByNothingIsStale() {
        Build build = with(settled("i->-L"), "2 1 0", "repeater[facing=west,locked=true]");
        assertThat(message(build)).contains("is locked, but nothing locks it");
    }

    @Test
    void aComponentNeedsAFitBlockToHoldIt() {
        assertThat(findings(with(settled("i---L"), "2 0 0", "air"))).containsExactly("no-support 2 1 0");
        assertThat(message(with(settled("i---L"), "2 0 0", "stone_slab[type=bottom]")))
                .contains("cannot be held by the stone slab");
        assertThat(findings(with(settled("i---L"), "2 0 0", "stone_slab[type=top]")))
                .isEmpty();
    }

    @Test
    void fifteenDustCarryASignalAndSixteenDoNot() {
        assertThat(findings(settled("i---------------L"))).isEmpty();
        Build tooLong = settled("i---------------->-L");
        assertThat(findings(tooLong)).containsExactly("out-of-range 17 1 0");
        assertThat(message(tooLong)).contains("runs out at 15 1 0, 1 step short");
    }

    @Test
    void aLongWireIsFineIfANearerSourceFeedsIt() {
        assertThat(findings(settled("""
                i------------------L
                ..........i........."""))).isEmpty();
    }

    @Test
    void aRepeaterNeedsSomethingBehindAndAhead() {
        assertThat(findings(settled("i-->."))).containsExactly("faces-nothing 3 1 0");
        assertThat(findings(settled("i-.>-L"))).containsExactly("fed-by-nothing 3 1 0");
        assertThat(message(settled("i-.>-L"))).contains("a gap at 2 1 0");
    }

    @Test
    void aReversedRepeaterIsOneFindingThatSaysToTurnIt() {
        Build build = settled("i--<--L");
        assertThat(findings(build)).containsExactly("fed-by-nothing 3 1 0");
        assertThat(message(build)).contains("Turn it to point east");
    }

    @Test
    void aRepeaterThatIsWatchedOrSteersDustIsInUse() {
        assertThat(findings(settled("""
                ...L.
                ...O.
                i-->."""))).isEmpty();
        assertThat(findings(settled("""
                i..
                -..
                -<.
                #t."""))).isEmpty();
    }

    @Test
    void aLampThatNoInputCanLightIsReportedWithItsCause() {
        assertThat(findings(settled("i--.--L"))).containsExactly("never-lit 6 1 0");
        assertThat(message(settled("i--.--L"))).contains("a gap at 3 1 0");
        assertThat(findings(settled("i->g--L"))).containsExactly("never-lit 6 1 0");
        assertThat(message(settled("R-#t-L"))).contains("goes back only to the redstone block at 0 1 0");
    }

    @Test
    void aGapBetweenADeadEndAndTheMiddleOfAWireComesBeforeOneToAWireInUse() {
        assertThat(message(settled("""
                ..i..i.
                ..-..-.
                ..-..-.
                .....-.
                ..---v.
                ..-..L.
                ..-....
                ..L....
                """))).contains("a gap at 2 1 3");
    }

    @Test
    void aGapIsFoundInABuildOneBlockWide() {
        assertThat(findings(DrawnBuild.cropped("i--.--L"))).containsExactly("never-lit 6 1 0");
    }

    @Test
    void theBlankPartOfADisplayIsNoFault() {
        assertThat(findings(settled("""
                ....L
                ....L
                i-->L"""))).isEmpty();
    }

    @Test
    void aPistonMayCompleteAWire() {
        assertThat(findings(settled("i-PR.>-L"))).isEmpty();
    }

    @Test
    void wiresThatLeaveTheBoxAreOneWarning() {
        Build build = DrawnBuild.cropped("""
                i----
                .....
                ---L.""");
        assertThat(findings(build)).containsExactly("cut-at-border 0 1 2");
        assertThat(message(build)).contains("the west side (0 1 2) and the east side (4 1 0)");
    }

    @Test
    void aButtonSavedPressedWithNoTickIsStuck() {
        Build build = with(settled("I-L"), "0 1 0", "stone_button[face=floor,powered=true]");
        assertThat(findings(build)).containsExactly("stuck-pulse 0 1 0");
        assertThat(Diagnosis.of(build).isAtRest()).isFalse();
    }

    @Test
    void aHopperThatMissedItsUpdateIsAWarningAndLeavesTheBuildAtRest() {
        Build build = with(settled("I-L"), "2 1 0", "hopper");
        assertThat(findings(build)).containsExactly("awaits-update 2 1 0");
        assertThat(Diagnosis.of(build).isAtRest()).isTrue();
    }

    @Test
    void blocksThatAreNotModelledAreListedAndMayBeSources() {
        Build build = with(with(settled(".>-L.."), "0 1 0", "create:clock"), "5 1 0", "tnt");
        assertThat(Diagnosis.of(build).unsupported()).containsExactly("create:clock", "tnt");
        assertThat(findings(build)).isEmpty();
    }

    @Test
    void errorsComeBeforeWarningsInTheWorldsCoordinates() {
        Build build = with(settled("""
                i-->.
                .....
                i---L"""), "2 0 2", "air");
        assertThat(Diagnosis.of(build, new Pos(100, -60, 7)).report().findings())
                .extracting(finding -> finding.rule() + " " + finding.at())
                .containsExactly("no-support 102 -59 9", "faces-nothing 103 -59 7");
    }
}
