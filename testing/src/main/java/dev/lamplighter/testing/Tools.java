package dev.lamplighter.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.opentest4j.TestAbortedException;

/** Programs that some tests need and that a machine with only a JDK and Maven lacks. */
public final class Tools {
    private Tools() {}

    /** Finds a program on the PATH, or reports it {@linkplain #missing missing}. */
    public static Path require(String program) {
        for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            Path candidate = Path.of(folder, program);
            if (Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
                return candidate;
            }
        }
        throw missing(program + " is not installed");
    }

    /** Returns what to throw to skip a test, or to fail it under {@code .ci/run}, which installs everything. */
    public static RuntimeException missing(String reason) {
        return System.getenv("LAMPLIGHTER_REQUIRE_TOOLS") == null ? skip(reason) : new IllegalStateException(reason);
    }

    static RuntimeException skip(String reason) {
        // Maven's console shows how many tests were skipped, but not why.
        System.err.println("Skipped a test: " + reason);
        return new TestAbortedException(reason);
    }
}
