package dev.lamplighter.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExampleBuildsTest {
    static List<Path> specs() throws IOException {
        try (Stream<Path> files = Files.list(Checkout.path("examples/builds"))) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("specs")
    void isSavedAtRestWithNothingToReport(Path spec) {
        Path build = Path.of(spec.toString().replaceFirst("yaml$", "mcfunction"));
        assertThat(Diagnosis.of(Builds.read(build)).report().findings()).isEmpty();
    }
}
