package dev.lamplighter.world.format;

import dev.lamplighter.world.Build;
import dev.lamplighter.world.Format;
import dev.lamplighter.world.nbt.NbtWriter;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.DataOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UTFDataFormatException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/** Writes a build in any format that can be written. The same build always gives the same bytes. */
public final class BuildWriter {
    private static final List<Format> BY_EXTENSION =
            List.of(Format.SPONGE2, Format.LITEMATIC, Format.STRUCTURE, Format.MCFUNCTION);

    private BuildWriter() {}

    /** The format that a file's name asks for. A {@code .schem} is of version 2 unless the build came as version 3. */
    public static Format formatFor(String fileName, Build build) {
        String name = fileName.toLowerCase(Locale.ROOT);
        Format format = BY_EXTENSION.stream()
                .filter(candidate -> name.endsWith(candidate.extension()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException((name.endsWith(Format.LEGACY.extension())
                                ? "the old .schematic format is only read"
                                : "the name does not say which format to write")
                        + "; expected it to end in .schem, .litematic, .nbt or .mcfunction"));
        boolean third = build.metadata()
                .format()
                .filter(source -> source == Format.SPONGE3)
                .isPresent();
        return format == Format.SPONGE2 && third ? Format.SPONGE3 : format;
    }

    /** Returns what the format had no room for, and leaves the stream open. */
    public static List<String> write(Build build, Format format, OutputStream out) throws IOException {
        Export export = new Export(build, format);
        switch (format) {
            case SPONGE2, SPONGE3 -> gzip(out, new SpongeWriter(export)::write);
            case LITEMATIC -> gzip(out, new LitematicWriter(export)::write);
            case STRUCTURE -> gzip(out, new StructureWriter(export)::write);
            case MCFUNCTION -> {
                Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
                new CommandWriter(export).write(text);
                text.flush();
            }
            case SPONGE1, LEGACY ->
                throw new IllegalArgumentException("the " + format
                        + " format is only read; expected sponge2, sponge3, litematic, structure or mcfunction");
        }
        return Losses.of(export);
    }

    private interface Document {
        void write(NbtWriter out) throws IOException;
    }

    private static void gzip(OutputStream out, Document document) throws IOException {
        try (DataOutputStream data = new DataOutputStream(
                new BufferedOutputStream(new GZIPOutputStream(new LeftOpen(out), 1 << 16), 1 << 16))) {
            document.write(new NbtWriter(data));
        } catch (UTFDataFormatException e) {
            throw new IllegalArgumentException("the build has a text of over 65,535 bytes, which NBT cannot hold", e);
        }
    }

    private static final class LeftOpen extends FilterOutputStream {
        LeftOpen(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
