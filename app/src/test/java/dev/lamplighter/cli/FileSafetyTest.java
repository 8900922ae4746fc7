package dev.lamplighter.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.cli.terminal.Terminal;
import dev.lamplighter.draw.TerminalCodes;
import dev.lamplighter.testing.SymbolicLinks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileSafetyTest {
    private static final String COMMANDS = """
            setblock 0 0 0 stone
            setblock 0 1 0 lever[face=floor]
            setblock 1 1 0 redstone_lamp
            """;
    private static final String SPEC = """
            build: lamp.mcfunction
            ports: {a: 0 1 0, out: 1 1 0}
            tests:
              - name: follows
                always: out == a
            """;
    private static final String PUZZLE = "1 3\nM.Z\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        Files.writeString(folder.resolve("lamp.mcfunction"), COMMANDS);
        Files.writeString(folder.resolve("lamp.yaml"), SPEC);
        Files.writeString(folder.resolve("map.txt"), PUZZLE);
    }

    /** A word that starts with a slash is a file in the folder. */
    private String[] words(String line) {
        return Stream.of(line.split(" "))
                .map(word -> word.startsWith("/") ? folder + word : word)
                .toArray(String[]::new);
    }

    private Cli run(String line) {
        return Cli.run((Object[]) words(line));
    }

    private Cli runWithFailingOutput(String line, String reason) {
        var err = new ByteArrayOutputStream();
        OutputStream out = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(reason);
            }
        };
        int exit = Main.run(Terminal.piped(InputStream.nullInputStream(), out, err, Map.of("LANG", "C")), words(line));
        return new Cli(exit, "", err.toString(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve /map.txt",
                "table /lamp.yaml",
                "test /lamp.yaml",
                "check --json /lamp.mcfunction",
                "--help"
            })
    void lostOutputIsAnErrorButAClosedPipeIsNot(String line) {
        assertThat(runWithFailingOutput(line, "No space left on device"))
                .isEqualTo(new Cli(
                        2, "", "<stdout>: cannot be written: No space left on device" + System.lineSeparator()));
        assertThat(runWithFailingOutput(line, "Broken pipe")).isEqualTo(new Cli(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "test /lamp.yaml --junit, o.xml",
        "table /lamp.yaml -o, o.csv",
        "run /lamp.mcfunction --vcd, o.vcd",
        "run /lamp.mcfunction -o, o.schem",
        "convert /lamp.mcfunction, o.mcfunction",
        "check /lamp.mcfunction --picture, o.svg",
        "repair /map.txt -o, o.txt",
        "repair /lamp.mcfunction -o, o.nbt",
        "init /lamp.mcfunction -o, o.yaml"
    })
    void anOutputReplacesOnlyItsOwnKind(String command, String name) throws IOException {
        String line = command + " /" + name;
        assertThat(run(line).exit()).isZero();
        assertThat(run(line).exit()).isZero();

        Path output = folder.resolve(name);
        String other = name.endsWith(".yaml") ? PUZZLE : SPEC;
        for (String content : List.of(other, "<project></project>", "PK\3\4", "\177ELF\2\1\1\0\0\0\0\0\0\0")) {
            Files.writeString(output, content);
            assertThat(run(line).err()).contains("would be lost");
            assertThat(output).hasContent(content);
        }

        Files.delete(output);
        Path notes = Files.writeString(folder.resolve("notes"), "my notes");
        SymbolicLinks.create(output, notes);
        assertThat(run(line).exit()).isEqualTo(2);
        assertThat(notes).hasContent("my notes");
    }

    @Test
    void twoOutputsCannotBeOneFile() {
        assertThat(run("run /lamp.mcfunction --vcd /./o.schem -o /o.schem").err())
                .contains("two outputs");
    }

    @Test
    void aBadSpecOrFolderDoesNotStopTheRest() throws IOException {
        Files.createDirectory(folder.resolve("empty"));
        Cli result = run("test /empty /map.txt /lamp.yaml");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).contains("1 passed; 2 specs could not be run");
    }

    @Test
    void aFaultInOneFileDoesNotStopTheRest() {
        var sink = new ByteArrayOutputStream();
        Terminal terminal = Terminal.piped(InputStream.nullInputStream(), sink, sink, Map.of());
        List<String> seen = new ArrayList<>();
        int exit = EachFile.run(List.of("a", "b"), terminal, file -> {
            seen.add(file);
            throw new StackOverflowError();
        });
        assertThat(seen).containsExactly("a", "b");
        assertThat(exit).isEqualTo(ExitCodes.BUG);
    }

    @Test
    void aTestWithNoStepsPassesWithAWarning() throws IOException {
        Files.writeString(folder.resolve("none.yaml"), SPEC.replace("always: out == a", "steps: []"));
        Cli result = run("test /none.yaml");
        assertThat(result.exit()).isZero();
        assertThat(result.out()).contains("warning: this test has no steps");
    }

    @Test
    void theLongestConditionWorksWhereverItIsEvaluated() throws IOException {
        String sum = "(".repeat(90) + "a" + "+a".repeat(990) + ")".repeat(90);
        Files.writeString(folder.resolve("true.yaml"), SPEC.replace("out == a", "out * 991 == " + sum));
        Files.writeString(folder.resolve("false.yaml"), SPEC.replace("out == a", "out == 0" + " && a < 2".repeat(490)));
        assertThat(run("test /true.yaml").exit()).isZero();
        assertThat(run("test /true.yaml --engine reference").exit()).isZero();
        assertThat(run("test /false.yaml").exit()).isEqualTo(1);
        assertThat(run("repair --spec /true.yaml").exit()).isZero();
        assertThat(run("repair --spec /false.yaml --time 1").exit()).isIn(0, 3);
        assertThat(run("run --spec /lamp.yaml --until 0==" + sum).exit()).isZero();
    }

    @Test
    void anUnreadableByteIsAnErrorInAPortsNameButNotInAComment() throws IOException {
        Files.writeString(folder.resolve("comment.yaml"), "# café \n" + SPEC, ISO_8859_1);
        Files.writeString(folder.resolve("port.yaml"), SPEC.replace("out", "café"), ISO_8859_1);
        assertThat(run("test /comment.yaml").exit()).isZero();
        assertThat(run("test /port.yaml").err()).contains("save the file as UTF-8");
    }

    @Test
    void controlCharactersAreShownAsText() {
        assertThat(run("check /a\033[31m\233\r\7.txt").err()).contains("a\\u001b[31m\\u009b\\u000d\\u0007.txt");
        assertThat(TerminalCodes.displayed(TerminalCodes.code("1m") + "\033[1m"))
                .isEqualTo("\033[1m\\u001b[1m");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.schem", "x.txt", "x.yaml", "x"})
    void saysThatAFileIsNoPuzzleAndNoBuild(String name) throws IOException {
        byte[] noise = new byte[4096];
        new Random(1).nextBytes(noise);
        Map<String, String> contents = Map.of(
                "",
                "empty",
                "<!DOCTYPE html><p>fill in",
                "web page",
                "\211PNG\r\n\32\n\0\0",
                "PNG picture",
                "PK\3\4\24\0",
                "zip archive",
                new String(noise, ISO_8859_1),
                "binary data");
        for (var content : contents.entrySet()) {
            Files.writeString(folder.resolve(name), content.getKey(), ISO_8859_1);
            for (String command : List.of("solve", "check", "repair")) {
                assertThat(run(command + " /" + name).err())
                        .contains(content.getValue(), "no puzzle and no build")
                        .matches("[ -~]*\n");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2\n3,4\n", "404: Not Found", "1. Buy redstone\n2. Build a door\n"})
    void textIsNoPuzzleJustForStartingWithADigit(String text) throws IOException {
        Files.writeString(folder.resolve("notes.txt"), text);

        assertThat(run("check /notes.txt").err()).contains("no puzzle and no build");
    }

    @Test
    void aFileGivenForAnotherKindIsNamed() throws IOException {
        Files.writeString(folder.resolve("mixed.yaml"), "ports:\n  a: 0 1 0\n");
        Files.writeString(folder.resolve("mixed.txt"), "1 3\nM.Z\n");
        Files.writeString(folder.resolve("mixed.png"), "\211PNG\r\n\32\n\0\0", ISO_8859_1);

        assertThat(run("materials /mixed.yaml").err()).contains("this is a spec; expected a build");
        assertThat(run("blocks /mixed.txt").err()).contains("this is a puzzle; expected a build");
        assertThat(run("timing /mixed.png").err()).contains("this is a PNG picture; expected a spec");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "repair"})
    void aPastedProgramIsNotReplacedByTheBuild(String command) throws IOException {
        Path program = Files.writeString(folder.resolve("program.mcfunction"), "setblock 0 0 0 stone\n");
        Files.writeString(
                folder.resolve("lamp.yaml"), SPEC + "  - steps: [paste: {file: program.mcfunction, at: 1 0 0}]\n");

        assertThat(run(command + " --spec /lamp.yaml -o /program.mcfunction").err())
                .contains("would be lost");
        assertThat(program).hasContent("setblock 0 0 0 stone");
    }
}
