package dev.lamplighter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.testing.Checkout;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeCommandTest {
    @Test
    void aPortInUseGetsOneMessage() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Cli run = Cli.run("serve", "--port", taken.getLocalPort());

            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err())
                    .startsWith("port " + taken.getLocalPort() + " is in use")
                    .contains("--port")
                    .hasLineCount(1);
        }
    }

    @Test
    void aNumberThatIsNoPortIsRefused() {
        assertThat(Cli.run("serve", "--port", 70_000).err()).contains("expected 0 to 65535");
    }

    @Test
    void aDamagedBuildStopsItBeforeItListens(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("cut.schem"), new byte[] {0x1f, (byte) 0x8b, 8, 0});

        Cli run = Cli.run("serve", file, "--port", 0);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("cut.schem").hasLineCount(1);
    }

    @Test
    void aPuzzleTakesNoSpec() {
        Path puzzle = Checkout.path("examples/puzzles/gap.txt");

        Cli run = Cli.run("serve", puzzle, "--spec", Checkout.path("examples/builds/door.yaml"), "--port", 0);

        assertThat(run.err()).contains("a spec goes with a build, and gap.txt is not one");
    }
}
