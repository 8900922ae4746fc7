package dev.lamplighter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineChoiceTest {
    private static final String SPEC = """
            blocks:
              - 0 0 0 redstone_lamp
              - 0 1 0 lever[face=floor]
              - 5 0 0 stone
              - 5 1 0 lever[face=floor]
              - 6 0 0 piston[facing=east]
              - 9 0 0 note_block
            ports: {in: 0 1 0, out: 0 0 0}
            tests:
              - name: lights
                steps: [%s, set: {in: 1}, wait: 1rt, %s, wait: 2rt, expect: {out: 1}]
            """;

    private final Path file;

    EngineChoiceTest(@TempDir Path folder) {
        file = folder.resolve("spec.yaml");
    }

    @Test
    void anOpeningSetblockAndAPistonThatLiesStillAreCompiled() throws IOException {
        Files.writeString(file, SPEC.formatted("setblock: 3 0 0 stone", "wait: 1gt"));
        assertPassesOn("compiled");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            use: 5 1 0            | piston at 6 0 0 only while it lies still, and it is disturbed in game tick 2
            setblock: 3 0 0 stone | a later one replaces 3 0 0
            use: 9 0 0            | clicks only levers and buttons, not the note_block at 9 0 0
            """)
    void whatCannotBeCompiledFallsBackUnlessThatIsForbidden(String step, String reason) throws IOException {
        Files.writeString(file, SPEC.formatted("wait: 0gt", step));
        assertPassesOn("reference");

        Cli forced = Cli.run("test", file, "--engine", "compiled");
        assertThat(forced.exit()).isEqualTo(3);
        assertThat(forced.out()).contains(reason);
    }

    private void assertPassesOn(String engine) {
        Cli run = Cli.run("test", file, "--json");
        assertThat(run.exit()).as(run.out()).isZero();
        assertThat(run.json().at("/tests/0/engine").asString()).isEqualTo(engine);
    }
}
