package dev.lamplighter.testing;

import java.nio.file.Files;
import java.nio.file.Path;

/** The project's own files. */
public final class Checkout {
    private Checkout() {}

    /** Returns a path below the checkout's top folder, whichever module the test runs in. */
    public static Path path(String relative) {
        for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(".mvn/jvm.config"))) {
                return folder.resolve(relative).normalize();
            }
        }
        throw new IllegalStateException("Run the tests from inside the checkout");
    }
}
