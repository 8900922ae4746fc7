package dev.lamplighter.testing;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.OS;
import org.opentest4j.TestAbortedException;

/** Symbolic links for tests. Windows lets only administrators, and users in developer mode, make one. */
public final class SymbolicLinks {
    private SymbolicLinks() {}

    /** Makes a link, or skips the rest of the test where Windows refuses. */
    public static Path create(Path link, Path target) throws IOException {
        try {
            return Files.createSymbolicLink(link, target);
        } catch (FileSystemException refused) {
            if (OS.WINDOWS.isCurrentOs()) {
                throw new TestAbortedException("this user may not make symbolic links", refused);
            }
            throw refused;
        }
    }
}
