package dev.lamplighter.input.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

/** A reader's characters as UTF-8, so that a scanner of bytes can stream a file of any size in another encoding. */
final class Utf8Stream extends InputStream {
    private final Reader reader;
    private final char[] characters = new char[1 << 14];
    private byte[] bytes = {};
    private int next;

    Utf8Stream(Reader reader) {
        this.reader = reader;
    }

    @Override
    public int read() throws IOException {
        return refill() ? bytes[next++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!refill()) {
            return -1;
        }
        int count = Math.min(length, bytes.length - next);
        System.arraycopy(bytes, next, into, offset, count);
        next += count;
        return count;
    }

    private boolean refill() throws IOException {
        if (next == bytes.length) {
            bytes = new String(characters, 0, Math.max(0, reader.read(characters))).getBytes(UTF_8);
            next = 0;
        }
        return next < bytes.length;
    }
}
