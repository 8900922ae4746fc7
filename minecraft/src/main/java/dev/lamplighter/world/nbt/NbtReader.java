package dev.lamplighter.world.nbt;

import static dev.lamplighter.world.facts.Messages.message;

import dev.lamplighter.input.scan.BadValueException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.ByteArrayBinaryTag;
import net.kyori.adventure.nbt.ByteBinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.DoubleBinaryTag;
import net.kyori.adventure.nbt.FloatBinaryTag;
import net.kyori.adventure.nbt.IntArrayBinaryTag;
import net.kyori.adventure.nbt.IntBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.LongArrayBinaryTag;
import net.kyori.adventure.nbt.LongBinaryTag;
import net.kyori.adventure.nbt.ShortBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.jspecify.annotations.Nullable;

/**
 * Reads one NBT document into the library's tags. The library's own reader limits bytes but not the heap that they
 * become, which can be a hundred times more; it also forgets the order of keys, and cannot stream a list.
 */
public final class NbtReader {
    /** The game's own limit. */
    static final int MOST_DEPTH = 512;

    // Estimates of heap, in bytes.
    private static final int TAG = 24;
    private static final int ENTRY = 40;
    private static final int COLLECTION = 120;

    private static final int END = 0;
    private static final int LIST = 9;
    private static final int COMPOUND = 10;

    private final BoundedInput in;
    private final NbtLimits limits;
    private final String streamedKey;
    private final @Nullable Sink sink;
    // Keys, ids and inventories repeat from one block entity to the next, so each is kept once.
    private final Map<String, String> strings = new HashMap<>();
    private final Map<ListBinaryTag, ListBinaryTag> lists = new HashMap<>();
    private final IdentityHashMap<CompoundBinaryTag, List<String>> keyOrders = new IdentityHashMap<>();
    private long heap;

    /** Takes a list of compounds that is too long to keep as tags. */
    public interface Sink {
        /** Is told the list's length first, and throws if that is too long. */
        void expect(int length);

        /** Takes one compound, and returns whether it keeps a reference, which then counts towards the heap limit. */
        boolean add(CompoundBinaryTag element);
    }

    /**
     * Prepares to read from a stream of plain NBT.
     *
     * @param streamedKey a list in the root whose compounds go to the sink, leaving an empty list in the result
     */
    public NbtReader(InputStream source, String streamedKey, Sink sink) {
        this(source, NbtLimits.BUILD, streamedKey, sink);
    }

    public NbtReader(InputStream source, NbtLimits limits) {
        this(source, limits, "", null);
    }

    private NbtReader(InputStream source, NbtLimits limits, String streamedKey, @Nullable Sink sink) {
        this.limits = limits;
        this.in = new BoundedInput(source, limits);
        this.streamedKey = streamedKey;
        this.sink = sink;
    }

    public CompoundBinaryTag readRoot() throws IOException {
        return readRoot(WantedKeys.ALL);
    }

    /** Reads the document, passing over the tags that are not wanted. */
    public CompoundBinaryTag readRoot(WantedKeys wanted) throws IOException {
        if (in.unsignedByte() != COMPOUND) {
            throw new BadValueException(message("nbt.none"));
        }
        in.string();
        CompoundBinaryTag root = compound(0, wanted);
        in.finish();
        return root;
    }

    /** The keys of a compound that is the root or directly in it, in the order of the file. */
    public List<String> keysInOrder(CompoundBinaryTag compound) {
        return keyOrders.getOrDefault(compound, List.copyOf(compound.keySet()));
    }

    private BinaryTag tag(int type, int depth, WantedKeys wanted) throws IOException {
        charge(TAG);
        return switch (type) {
            case 1 -> ByteBinaryTag.byteBinaryTag((byte) in.number(Byte.BYTES));
            case 2 -> ShortBinaryTag.shortBinaryTag((short) in.number(Short.BYTES));
            case 3 -> IntBinaryTag.intBinaryTag((int) in.number(Integer.BYTES));
            case 4 -> LongBinaryTag.longBinaryTag(in.number(Long.BYTES));
            case 5 -> FloatBinaryTag.floatBinaryTag(Float.intBitsToFloat((int) in.number(Float.BYTES)));
            case 6 -> DoubleBinaryTag.doubleBinaryTag(Double.longBitsToDouble(in.number(Double.BYTES)));
            case 7 -> byteArray();
            case 8 -> StringBinaryTag.stringBinaryTag(string());
            case LIST -> list(in.unsignedByte(), deeper(depth), wanted);
            case COMPOUND -> compound(deeper(depth), wanted);
            case 11 -> intArray();
            case 12 -> longArray();
            default -> throw damaged("there is no tag type " + type);
        };
    }

    private CompoundBinaryTag compound(int depth, WantedKeys wanted) throws IOException {
        charge(COLLECTION);
        Map<String, BinaryTag> entries = new LinkedHashMap<>();
        for (int type = in.unsignedByte(); type != END; type = in.unsignedByte()) {
            String key = string();
            WantedKeys inner = wanted.under(key);
            if (inner == null) {
                skip(type, depth);
                continue;
            }
            charge(ENTRY);
            entries.put(
                    key,
                    sink != null && depth == 0 && type == LIST && key.equals(streamedKey)
                            ? stream(sink)
                            : tag(type, depth, inner));
        }
        CompoundBinaryTag compound = CompoundBinaryTag.from(entries);
        if (depth <= 1) {
            keyOrders.put(compound, List.copyOf(entries.keySet()));
        }
        return compound;
    }

    private ListBinaryTag list(int type, int depth, WantedKeys wanted) throws IOException {
        long before = heap;
        int length = length(1);
        charge(COLLECTION);
        refuseBeyond(heap + (long) length * (type == COMPOUND ? TAG + COLLECTION : TAG));
        List<BinaryTag> elements = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            elements.add(tag(type, depth, wanted));
        }
        if (length == 0) {
            return ListBinaryTag.empty();
        }
        // From 1.21.5 a list may mix types. The file then has compounds, with each other value under the empty key.
        ListBinaryTag list = ListBinaryTag.listBinaryTag(elements.get(0).type(), elements);
        return type == COMPOUND ? shared(list.unwrapHeterogeneity(), before) : list;
    }

    /** Gives the memory of a list back if an equal one has been read. */
    private ListBinaryTag shared(ListBinaryTag list, long heapBefore) {
        ListBinaryTag known = lists.putIfAbsent(list, list);
        heap = known == null ? heap : heapBefore;
        return known == null ? list : known;
    }

    private ListBinaryTag stream(Sink sink) throws IOException {
        int type = in.unsignedByte();
        if (type != COMPOUND) {
            return list(type, 1, WantedKeys.ALL);
        }
        int length = length(1);
        sink.expect(length);
        for (int i = 0; i < length; i++) {
            long before = heap;
            int remembered = strings.size() + lists.size();
            if (!sink.add(compound(2, WantedKeys.ALL)) && remembered == strings.size() + lists.size()) {
                heap = before;
            }
        }
        return ListBinaryTag.empty();
    }

    private void skip(int type, int depth) throws IOException {
        switch (type) {
            case 1, 2, 3, 4 -> in.skip(1L << (type - 1));
            case 5, 6 -> in.skip(type == 5 ? Float.BYTES : Double.BYTES);
            case 7 -> in.skip(length(Byte.BYTES));
            case 8 -> in.skip(in.number(Short.BYTES));
            case LIST -> {
                int elementType = in.unsignedByte();
                for (int left = length(1); left > 0; left--) {
                    skip(elementType, deeper(depth));
                }
            }
            case COMPOUND -> {
                for (int inner = in.unsignedByte(); inner != END; inner = in.unsignedByte()) {
                    in.skip(in.number(Short.BYTES));
                    skip(inner, deeper(depth));
                }
            }
            case 11 -> in.skip((long) length(Integer.BYTES) * Integer.BYTES);
            case 12 -> in.skip((long) length(Long.BYTES) * Long.BYTES);
            default -> throw damaged("there is no tag type " + type);
        }
    }

    private BinaryTag byteArray() throws IOException {
        byte[] values = new byte[arrayLength(Byte.BYTES)];
        in.readFully(values);
        return ByteArrayBinaryTag.byteArrayBinaryTag(values);
    }

    private BinaryTag intArray() throws IOException {
        int[] values = new int[arrayLength(Integer.BYTES)];
        for (int i = 0; i < values.length; i++) {
            values[i] = (int) in.number(Integer.BYTES);
        }
        return IntArrayBinaryTag.intArrayBinaryTag(values);
    }

    private BinaryTag longArray() throws IOException {
        long[] values = new long[arrayLength(Long.BYTES)];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.number(Long.BYTES);
        }
        return LongArrayBinaryTag.longArrayBinaryTag(values);
    }

    private String string() throws IOException {
        String text = in.string();
        String known = strings.putIfAbsent(text, text);
        if (known != null) {
            return known;
        }
        charge(2 * ENTRY + text.length());
        return text;
    }

    private int arrayLength(int bytesEach) throws IOException {
        int length = length(bytesEach);
        // Twice, since the library copies the array that it is given.
        charge(2L * length * bytesEach);
        return length;
    }

    private int length(int bytesEach) throws IOException {
        int length = (int) in.number(Integer.BYTES);
        if (length < 0) {
            throw damaged("a list has the length " + length);
        }
        in.expect((long) length * bytesEach);
        return length;
    }

    private static int deeper(int depth) {
        if (depth == MOST_DEPTH) {
            throw new BadValueException(message("nbt.too-deep"));
        }
        return depth + 1;
    }

    private void charge(long size) {
        heap += size;
        refuseBeyond(heap);
    }

    private void refuseBeyond(long needed) {
        if (needed > (long) limits.heapMegabytes() << 20) {
            throw new IllegalArgumentException(limits.subject() + " is too large: its NBT needs over "
                    + limits.heapMegabytes() + " MB, which is the limit");
        }
    }

    private IllegalArgumentException damaged(String cause) {
        return new IllegalArgumentException("its NBT is damaged at byte " + in.position() + ": " + cause);
    }
}
