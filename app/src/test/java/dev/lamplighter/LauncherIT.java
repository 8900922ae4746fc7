package dev.lamplighter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.testing.Checkout;
import dev.lamplighter.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The real process, through its launchers, away from the checkout. */
class LauncherIT {
    @TempDir
    Path folder;

    private record Run(int exit, String output) {}

    private Run shell(String command) throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder, "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(Tools.require("sh").toString(), "-c", command);
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("CHECKOUT", Checkout.path(".").toString());
        Process process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        process.getOutputStream().close();
        assertThat(process.waitFor(3, TimeUnit.MINUTES)).as(command).isTrue();
        return new Run(process.exitValue(), Files.readString(output));
    }

    @Test
    void worksThroughALinkFromAnyFolderOnAKoreanNameInTheCLocale() throws Exception {
        Run run = shell("""
                mkdir 'my bin' && ln -s "$CHECKOUT/lamplighter" 'my bin/ll'
                name=$(printf '\\354\\230\\210 1.txt')
                printf '1 5\\nM-.-Z' > "$name"
                LC_ALL=C 'my bin/ll' solve "$name" - < "$name"
                """);
        assertThat(run).isEqualTo(new Run(0, "1 3 -\n1 3 -\n"));
    }

    @Test
    void aLocaleThatIsNotInstalledStillGivesItsLanguageAndOpensKoreanNames() throws Exception {
        Run run = shell("""
                name=$(printf '\\354\\230\\210.txt')
                printf '1 5\\nM-.-Z' > "$name"
                LC_ALL=ko_XX.UTF-8 "$CHECKOUT/lamplighter" check "$name"
                """);
        assertThat(run.output()).contains("가스", "1 3 -");
    }

    @Test
    void theArchiveRunsOnItsOwn() throws Exception {
        Run run = shell("""
                tar xzf "$CHECKOUT"/app/target/lamplighter-[0-9]*.tar.gz && cd lamplighter-*
                test -f bin/lamplighter.cmd && bin/lamplighter --version && bin/lamplighter check examples/puzzles/gap.txt
                """);
        assertThat(run.output()).containsPattern("^lamplighter \\d").contains("The answer is 3 7 -");
        assertThat(run.exit()).isOne();
    }

    @Test
    void onlyOneRunOfPlainStepsGoesWithoutTheOptimisingCompiler() throws Exception {
        Run run = shell("""
                for step in 'wait: 20rt' 'wait: 100000rt' 'wait: 2h' 'repeat: {}' 'always: a'; do
                    echo "- $step" > 'my spec.yaml'
                    LAMPLIGHTER_OPTS=-XX:+PrintCommandLineFlags "$CHECKOUT/lamplighter" test 'my spec.yaml' -h | grep -c StopAtLevel
                done
                echo '- wait: 20rt' > 'my spec.yaml'
                LAMPLIGHTER_OPTS=-XX:+PrintCommandLineFlags "$CHECKOUT/lamplighter" test 'my spec.yaml' --repeat 9 -h | grep -c StopAtLevel
                """);
        assertThat(run.output().lines()).containsExactly("1", "0", "0", "0", "0", "0");
    }

    @Test
    void theCompletionScriptOffersCommands() throws Exception {
        Tools.require("bash");
        Run run = shell("""
                "$CHECKOUT/lamplighter" completion > script
                bash -c '. ./script; COMP_WORDS=(lamplighter ex); COMP_CWORD=1; COMP_LINE="lamplighter ex"; \
                _complete_lamplighter; echo "${COMPREPLY[@]}"'
                """);
        assertThat(run.output()).isEqualTo("explain\n");
    }

    /** Each {@code console} block of the READMEs and the docs, as its lines. */
    static Stream<List<String>> transcripts() throws IOException {
        List<List<String>> blocks = new ArrayList<>();
        for (Path page : LinksTest.pages()) {
            Stream.of(Files.readString(page).split("```console\n", -1))
                    .skip(1)
                    .forEach(text -> blocks.add(
                            text.substring(0, text.indexOf("```")).lines().toList()));
        }
        return blocks.stream();
    }

    @ParameterizedTest
    @MethodSource("transcripts")
    void theManualsCommandsPrintWhatItShows(List<String> transcript) throws Exception {
        List<String> commands = transcript.stream()
                .filter(line -> line.startsWith("$ "))
                .map(line -> line.substring(2))
                .toList();
        if (commands.stream().anyMatch(command -> command.contains(".py"))) {
            Tools.require("python3");
        }
        List<String> shown = transcript.stream()
                .filter(line -> !line.startsWith("$ ") && !line.equals("..."))
                .toList();

        Run run = shell("ln -s \"$CHECKOUT/lamplighter\" \"$CHECKOUT/examples\" \"$CHECKOUT/app\" .\n"
                + String.join("\n", commands));

        assertThat(run.exit()).as(run.output()).isLessThan(2);
        assertThat(run.output()).isNotBlank();
        for (String line : shown) {
            assertThat(run.output().replaceAll("\\s+", " "))
                    .contains(line.strip().replaceAll("\\s+", " "));
        }
    }
}
