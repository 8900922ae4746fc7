package dev.lamplighter.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.hunt.lamps.LampsProblem;
import dev.lamplighter.hunt.lamps.Layout;
import dev.lamplighter.hunt.program.Program;
import dev.lamplighter.hunt.program.Run;
import dev.lamplighter.work.Job;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class HuntTest {
    private final LampsProblem lamps = new LampsProblem();

    @Test
    void aRightProgramIsTriedOnEveryKindOfCase() {
        Outcome outcome = new Hunt<>(lamps, Pretend.program(lamps, Layout::answer), Job.unlimited()).search(1, 20);

        assertThat(outcome.counterexample()).isEmpty();
        assertThat(outcome.stoppedIn()).isEmpty();
        assertThat(outcome.stages()).hasSize(7).doesNotContainKey(Stage.SAVED);
    }

    @Test
    void aSeedRepeatsExactly() {
        Program program = Pretend.wrongOn(lamps, layout -> layout.input().matches("(?s)[67] 1\\d\n.*"));
        Outcome first = new Hunt<>(lamps, program, Job.unlimited()).search(5, 300);
        Outcome again = new Hunt<>(lamps, program, Job.unlimited()).search(5, 300);

        assertThat(first.stages()).containsKey(Stage.RANDOM).isEqualTo(again.stages());
        assertThat(input(first)).startsWith("6 10\n1\n").isEqualTo(input(again));
    }

    @Test
    void aHuntStoppedEarlyIsUndecided() {
        Job job = Job.unlimited();
        Program program = Pretend.program(lamps, layout -> {
            job.cancel();
            return layout.answer();
        });

        assertThat(new Hunt<>(lamps, program, job).search(1, 20).undecided()).isTrue();
    }

    @Test
    void aSavedCaseIsShrunkOnlyOnRequest() {
        String text = """
                4 1
                3
                redstone_lamp 2 0
                redstone_block 0 0
                redstone_dust 1 0
                """;
        Hunt<Layout> hunt = new Hunt<>(lamps, Pretend.program(lamps, layout -> "failed"), Job.unlimited());

        assertThat(input(hunt.retry(lamps.read("", text), false))).isEqualTo(text);
        assertThat(input(hunt.retry(lamps.read("", text), true))).startsWith("2 1\n2\n");
    }

    @Test
    void everydaySlipsAreNamed() {
        assertThat(slip(layout -> "n = 3\n" + layout.answer() + "\ndone")).isEqualTo("[debug-output]");
        assertThat(slip(layout -> "15,14," + layout.answer())).isEqualTo("[debug-output]");
        assertThat(slip(layout -> layout.answer().replace("failed", "fail"))).isEqualTo("[misspelt-answer]");
        assertThat(slip(layout -> layout.answer().replace("success", "Sucess"))).isEqualTo("[misspelt-answer]");
    }

    @Test
    void aRightAnswerWithABadExitCodeIsNamed() {
        Program program = (input, abandoned) ->
                Optional.of(new Run(Run.Ending.EXITED, 1, lamps.read("", input).answer(), ""));

        assertThat(Pretend.hunted(lamps, program).diagnosis().rules()).containsExactly("exit-code");
    }

    @Test
    void aProgramThatChangesItsMindIsCalledUnsteady() {
        AtomicInteger runs = new AtomicInteger();

        assertThat(slip(layout -> runs.incrementAndGet() % 2 == 0 ? "success" : "failed"))
                .isEqualTo("[unsteady]");
    }

    @Test
    void anUnknownMistakeIsNotGivenAName() {
        assertThat(slip(layout -> "")).isEqualTo("[]");
        assertThat(slip(layout -> "success")).isEqualTo("[]");
        assertThat(slip(layout -> layout.size()[0] == 3 ? "success" : layout.answer()))
                .isEqualTo("[]");
    }

    private String slip(Function<Layout, String> output) {
        return Pretend.hunted(lamps, Pretend.program(lamps, output))
                .diagnosis()
                .rules()
                .toString();
    }

    private static String input(Outcome outcome) {
        return outcome.counterexample().orElseThrow().trial().given().input();
    }

    @Test
    void aSecondAnswerIsNotTakenForDebuggingOutput() {
        assertThat(slip(layout -> layout.answer().equals("failed") ? "failed\nsuccess" : "success"))
                .isEqualTo("[several-answers]");
    }
}
