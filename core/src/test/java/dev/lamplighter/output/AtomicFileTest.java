package dev.lamplighter.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.testing.SymbolicLinks;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");

        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("disk full");
                }))
                .hasMessageEndingWith("a.txt: cannot be written: disk full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void writesThroughALinkInsteadOfReplacingIt() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        AtomicFile.write(SymbolicLinks.create(folder.resolve("link"), file), "new");
        assertThat(file).hasContent("new");
    }

    @Test
    void namesAMissingFolder() {
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/a.txt"), ""))
                .hasMessageEndingWith("its folder does not exist");
    }

    @Test
    void refusesAWriteProtectedFileAndADanglingLink() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertThatThrownBy(() -> AtomicFile.write(file, "new")).hasMessageEndingWith("write-protected");
        Path link = SymbolicLinks.create(folder.resolve("link"), folder.resolve("gone"));
        assertThatThrownBy(() -> AtomicFile.write(link, "new")).hasMessageEndingWith("which does not exist");
        assertThat(file).hasContent("old");
        assertThat(link).isSymbolicLink();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process is ended there with no signal")
    void aProcessThatIsStoppedLeavesNothing() throws IOException, InterruptedException {
        String classPath =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classPath,
                        EndlessWriter.class.getName(),
                        folder.resolve("a.txt").toString())
                .start();
        try {
            assertThat(writer.getInputStream().read()).isEqualTo('w');
            assertThat(folder).isNotEmptyDirectory();
        } finally {
            writer.destroy();
        }
        writer.waitFor();
        assertThat(folder).isEmptyDirectory();
    }

    static final class EndlessWriter {
        public static void main(String[] args) {
            AtomicFile.write(Path.of(args[0]), out -> {
                System.out.println("writing");
                while (true) {
                    LockSupport.park();
                }
            });
        }
    }
}
