package dev.lamplighter.hunt.program;

import dev.lamplighter.input.InputException;
import dev.lamplighter.input.scan.Decoding;
import dev.lamplighter.input.scan.FileTrouble;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A solution's text, decoded. Compilers get a copy in UTF-8 under a plain name, so neither the file's name nor its
 * encoding can trouble them.
 *
 * @param name what the user calls it
 * @param folder where its own headers are
 * @param text the program
 */
public record Source(String name, Path folder, String text) {
    /** Judges take 512 KB at most. */
    private static final int MAX_BYTES = 4 << 20;

    public static Source read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), file.toAbsolutePath().resolveSibling(""), in);
        } catch (IOException e) {
            throw FileTrouble.reading(file.toString(), e);
        }
    }

    public static Source read(String name, Path folder, InputStream in) {
        byte[] bytes;
        try {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            throw FileTrouble.reading(name, e);
        }
        String text = Decoding.text(bytes);
        if (text.indexOf('\0') >= 0) {
            throw new InputException(name, Words.message("source.binary"));
        }
        if (bytes.length > MAX_BYTES) {
            throw new InputException(name, Words.message("source.large", MAX_BYTES >> 20));
        }
        if (text.isBlank()) {
            throw new InputException(name, Words.message("source.empty"));
        }
        return new Source(name, folder, text);
    }

    Source withText(String changed) {
        return new Source(name, folder, changed);
    }
}
