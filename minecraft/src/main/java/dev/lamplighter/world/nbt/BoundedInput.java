package dev.lamplighter.world.nbt;

import java.io.IOException;
import java.io.InputStream;

/** A buffer over a stream that refuses to pass the limit on inflated size. It takes no locks, unlike the JDK's. */
final class BoundedInput extends InputStream {
    private static final long MOST_BYTES = 128L << 20;

    private final InputStream source;
    private final byte[] buffer = new byte[1 << 16];
    private long before;
    private int next;
    private int end;

    BoundedInput(InputStream source) {
        this.source = source;
    }

    long position() {
        return before + next;
    }

    /** Refuses at once if this many more bytes would pass the limit. */
    void expect(long count) {
        if (position() + count > MOST_BYTES) {
            throw new IllegalArgumentException(
                    "the build is too large: it inflates to over 128 MB, which is the limit");
        }
    }

    /** Reads to the end, which is where gzip checks its checksum. */
    void finish() throws IOException {
        do {
            next = end;
        } while (fill());
    }

    @Override
    public int read() throws IOException {
        return next < end || fill() ? buffer[next++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length > 0 && next == end && !fill()) {
            return -1;
        }
        int count = Math.min(length, end - next);
        System.arraycopy(buffer, next, into, offset, count);
        next += count;
        return count;
    }

    private boolean fill() throws IOException {
        before += end;
        next = 0;
        end = Math.max(0, source.read(buffer));
        expect(end);
        return end > 0;
    }
}
