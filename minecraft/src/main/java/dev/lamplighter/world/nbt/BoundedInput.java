package dev.lamplighter.world.nbt;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads NBT's numbers and strings from a stream, and refuses to pass the limit on inflated size. */
final class BoundedInput {
    private static final int RECENT_STRINGS = 1 << 10;
    private final InputStream source;
    private final NbtLimits limits;
    /** Has room for the longest string, with its length. */
    private final byte[] buffer = new byte[Short.BYTES + (1 << 16)];

    /** A file repeats a few keys and ids many thousand times, so the latest are kept by their hashes. */
    private final @Nullable String[] recent = new String[RECENT_STRINGS];

    private final byte[][] recentBytes = new byte[RECENT_STRINGS][];
    private long before;
    private int next;
    private int end;

    BoundedInput(InputStream source, NbtLimits limits) {
        this.limits = limits;
        this.source = source;
    }

    long position() {
        return before + next;
    }

    /** Refuses at once if this many more bytes would pass the limit. */
    void expect(long count) {
        if (position() + count > (long) limits.megabytes() << 20) {
            throw new IllegalArgumentException(limits.subject() + " is too large: it inflates to over "
                    + limits.megabytes() + " MB, which is the limit");
        }
    }

    /** Reads to the end, which is where gzip checks its checksum. */
    void finish() throws IOException {
        do {
            next = end;
        } while (fill());
    }

    int unsignedByte() throws IOException {
        require(1);
        return buffer[next++] & 0xFF;
    }

    /** A big-endian number of up to eight bytes. Cast it to its type to get its sign. */
    long number(int length) throws IOException {
        require(length);
        long number = 0;
        for (int i = 0; i < length; i++) {
            number = number << Byte.SIZE | (buffer[next++] & 0xFF);
        }
        return number;
    }

    String string() throws IOException {
        int length = Short.BYTES + (int) number(Short.BYTES);
        next -= Short.BYTES;
        require(length);
        int start = next;
        next += length;
        int hash = 0;
        for (int i = start; i < next; i++) {
            hash = 31 * hash + buffer[i];
        }
        int slot = hash & (RECENT_STRINGS - 1);
        String text = recent[slot];
        if (text == null || !isAt(start, recentBytes[slot])) {
            recentBytes[slot] = Arrays.copyOfRange(buffer, start, next);
            text = new DataInputStream(new ByteArrayInputStream(recentBytes[slot])).readUTF();
            recent[slot] = text;
        }
        return text;
    }

    /** Each string begins with its length, so one of another length differs before either ends. */
    private boolean isAt(int start, byte[] string) {
        for (int i = 0; i < string.length; i++) {
            if (buffer[start + i] != string[i]) {
                return false;
            }
        }
        return true;
    }

    void readFully(byte[] into) throws IOException {
        for (int done = 0, count; done < into.length; done += count) {
            require(1);
            count = Math.min(into.length - done, end - next);
            System.arraycopy(buffer, next, into, done, count);
            next += count;
        }
    }

    void skip(long length) throws IOException {
        for (long left = length, count; left > 0; left -= count) {
            require(1);
            count = Math.min(left, end - next);
            next += (int) count;
        }
    }

    private void require(int count) throws IOException {
        if (end - next < count) {
            refill(count);
        }
    }

    private void refill(int count) throws IOException {
        while (end - next < count) {
            if (!fill()) {
                throw new EOFException();
            }
        }
    }

    /** Moves what is unread to the front of the buffer and reads more. Returns false at the end of the stream. */
    private boolean fill() throws IOException {
        System.arraycopy(buffer, next, buffer, 0, end - next);
        before += next;
        end -= next;
        next = 0;
        int count = Math.max(0, source.read(buffer, end, buffer.length - end));
        end += count;
        expect(end);
        return count > 0;
    }
}
