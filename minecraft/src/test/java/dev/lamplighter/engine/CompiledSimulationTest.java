package dev.lamplighter.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.block.TextBuild;
import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.TerminalPositions;
import dev.lamplighter.engine.compiled.CompiledCircuit;
import dev.lamplighter.engine.compiled.CompiledSimulation;
import dev.lamplighter.engine.compiled.CompilerVariants;
import dev.lamplighter.game.Probe;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Pos;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompiledSimulationTest {
    private static final Pos LEVER = new Pos(0, 1, 0);
    private static final Pos TORCH = new Pos(1, 0, 0);
    private static final TerminalPositions TERMINALS = TerminalPositions.of(Set.of(LEVER), Set.of(TORCH));

    private final ReferenceSimulation inverter = new ReferenceSimulation(TextBuild.of("""
            0 0 0 stone
            0 1 0 lever[face=floor]
            1 0 0 redstone_wall_torch[facing=east]
            """));

    /** The eighth time within 60 game ticks is the last, so a period of 8 burns it out and one of 9 does not. */
    @ParameterizedTest
    @ValueSource(ints = {4, 7, 8, 9, 10, 64})
    void aTorchBurnsOutAndCoolsAsInTheReference(int period) {
        Duel duel = new Duel("period " + period, inverter, TERMINALS, CompilerVariants.extremes());
        for (int round = 0; round < 100; round++) {
            duel.act(simulation -> simulation.use(LEVER));
            duel.step(2);
            duel.act(simulation -> simulation.use(LEVER));
            duel.step(period - 2L);
        }
        assertThat(duel.changes() == 200).isEqualTo(period > 8);
    }

    @Test
    void aTorchThatIsWarmWhenCompiledBurnsOutTheSooner() {
        for (int flips = 0; flips < 12; flips++) {
            inverter.use(LEVER);
            inverter.step(2);
        }
        Duel duel = new Duel("warm", inverter, TERMINALS, CompilerVariants.usual());
        for (int flips = 0; flips < 12; flips++) {
            duel.act(simulation -> simulation.use(LEVER));
            duel.step(2);
        }
        assertThat(duel.changes()).isEqualTo(3);
    }

    @Test
    void waterThatIsAboutToFlowIsRefusedThoughAGateIsBusyToo() {
        inverter.place(new Pos(1, 1, 0), Block.parse("water"));
        inverter.use(LEVER);
        assertThat(inverter.pendingTicks()).isNotEmpty();
        assertThatThrownBy(() -> Netlist.of(inverter, TERMINALS))
                .isInstanceOf(InexactException.class)
                .hasMessageContaining("fluids");
    }

    @Test
    void aTorchThatAHopperCouldShakeOffByLockingIsRefused() {
        ReferenceSimulation world = new ReferenceSimulation(TextBuild.of("""
            0 0 0 stone
            0 1 0 lever[face=floor]
            1 0 0 redstone_lamp
            0 2 0 hopper
            1 2 0 redstone_wall_torch[facing=east]
            """));
        assertThatThrownBy(() -> Netlist.of(world, TERMINALS))
                .isInstanceOf(InexactException.class)
                .hasMessageContaining("at 1 2 0");
    }

    @Test
    void aBlockThatAWallCouldShakeOffIsRefused() {
        ReferenceSimulation world = new ReferenceSimulation(TextBuild.of("""
            0 0 0 redstone_lamp
            0 1 0 lever[face=floor]
            1 0 0 cobblestone_wall
            1 1 0 comparator
            """));
        assertThatThrownBy(() -> Netlist.of(world, TERMINALS))
                .isInstanceOf(InexactException.class)
                .hasMessageContaining("comparator at 1 1 0");
    }

    /** The hopper reads 180 once the lever updates its reader. No level up to 15 would change the second comparator. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 1 0 comparator[facing=west,mode=subtract]; 2 1 1 redstone_block",
                "2 1 0 comparator[facing=south,powered=true]{OutputSignal:15}; 2 1 1 redstone_block"
            })
    void aReadingAbove15ThatCouldReachAPortIsRefused(String second) {
        ReferenceSimulation world = new ReferenceSimulation(TextBuild.of("""
            1 0 0 stone
            2 0 0 stone
            0 1 0 hopper{Items:[{Slot:0b,id:"minecraft:wooden_shovel",count:64}]}
            1 1 0 comparator[facing=west]
            0 2 0 glass
            1 2 0 lever[face=wall,facing=east]
            """ + second.replace("; ", "\n")));
        TerminalPositions terminals = TerminalPositions.of(Set.of(new Pos(1, 2, 0)), Set.of(new Pos(2, 1, 0)));
        assertThatThrownBy(() -> CompilerVariants.usual().get(0).apply(Netlist.of(world, terminals)))
                .isInstanceOf(InexactException.class)
                .hasMessageContaining("comparator at 1 1 0");
    }

    @Test
    void idleTicksCostNothing() {
        CompiledSimulation simulation =
                CompiledCircuit.of(Netlist.of(inverter, TERMINALS)).start();
        Probe torch = simulation.probe(TORCH);
        for (int flips = 1; flips <= 20; flips++) {
            simulation.use(LEVER);
            simulation.step(1L << 50);
            assertThat(torch.level()).isEqualTo(flips % 2 == 0 ? 15 : 0);
        }
        assertThat(simulation.tick()).isEqualTo(20L << 50);
    }

    @Test
    void aCopyKeepsPendingTicksAndThenGoesItsOwnWay() {
        CompiledSimulation original =
                CompiledCircuit.of(Netlist.of(inverter, TERMINALS)).start();
        original.use(LEVER);
        CompiledSimulation copy = original.copy();
        copy.step(2);
        assertThat(copy.level(TORCH)).isZero();
        assertThat(original.level(TORCH)).isEqualTo(15);
        assertThat(original.isSettled()).isFalse();
    }
}
