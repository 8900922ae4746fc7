package dev.lamplighter.engine.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.block.signal.Torch;
import dev.lamplighter.circuit.netlist.Netlist;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BurnoutCounterTest {
    private static final int TORCH = Netlist.CONSTANTS;

    @Test
    void itAgreesWithTheTorchFamilyForEveryPeriodCountAndAge() {
        for (int period = 1; period <= Long.SIZE + 1; period++) {
            for (int turnOffs = 1; turnOffs <= Torch.BURNOUT_LIMIT + 1; turnOffs++) {
                check(period, turnOffs);
            }
        }
    }

    private static void check(int period, int turnOffs) {
        StateArray state = new StateArray(new int[TORCH + 1], new MergedGates(new SourceWaves[0], TORCH + 1));
        TimingWheel wheel = new TimingWheel(state, 0);
        int[] torchNumbers = new int[TORCH + 2];
        torchNumbers[TORCH + 1] = 1;
        BurnoutCounter counter = new BurnoutCounter(state, wheel, torchNumbers);
        for (int i = 0; i < turnOffs; i++) {
            wheel.advance(wheel.now() + period);
            counter.count(TORCH);
        }
        assertThat((state.word(TORCH) & NodeWord.SLOW) != 0)
                .isEqualTo(Torch.isBurntOut(recent(period, turnOffs, 0) + 1));
        for (int age = 0; age <= 2 * Long.SIZE + 1; age++) {
            int recent = recent(period, turnOffs, age);
            assertThat(counter.isBurntOut(TORCH)).isEqualTo(Torch.isBurntOut(recent));
            assertThat(counter.isClearOfBurnout(TORCH)).isNotEqualTo(Torch.isBurntOut(recent + 1));
            wheel.advance(wheel.now() + 1);
        }
    }

    private static int recent(int period, int turnOffs, int ageOfLast) {
        return (int) IntStream.range(0, turnOffs)
                .filter(earlier -> ageOfLast + earlier * period <= Torch.BURNOUT_WINDOW)
                .count();
    }
}
