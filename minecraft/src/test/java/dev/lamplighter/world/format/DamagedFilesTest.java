package dev.lamplighter.world.format;

import static dev.lamplighter.world.format.Fixtures.file;
import static dev.lamplighter.world.format.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lamplighter.input.InputException;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Format;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.nbt.Compound;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import net.kyori.adventure.nbt.BinaryTagIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DamagedFilesTest {
    private static final Build SAMPLE = Build.builder()
            .set(0, 0, 0, "hopper{Items:[{id:'minecraft:stone',count:1}]}")
            .set(1, 1, 2, "repeater")
            .entities(List.of(new Entity(0, 0, 0, Nbt.parse("{id:'minecraft:pig'}"))))
            .build();

    private static void assertRefused(byte[] bytes, String message) {
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> read(bytes))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {Data:{LevelName:"w"}}                                                           | holds no build
            {Width:2s,Height:1s,Length:1s,Palette:{stone:0},BlockData:[B;0b,5b]}             | at 1 0 0 has the index 5
            {Width:2s,Height:1s,Length:1s,Palette:{stone:0},BlockData:[B;0b]}                | too short for its size of 2 1 1
            {Width:1s,Height:1s,Length:1s,Palette:{stone:0},BlockData:[B;0b,0b]}             | too long
            {Width:1s,Height:1s,Length:1s,Palette:{stone:0,dirt:0},BlockData:[B;0b]}         | to both
            {Width:1s,Height:1s,Length:1s,Palette:{"repeater[delay=0]":0},BlockData:[B;0b]}  | cannot have delay=0
            {Width:1s,Height:1s,Length:1s,BlockData:[B;0b]}                                  | Palette is missing
            {Width:1s,Length:1s,Palette:{stone:0},BlockData:[B;0b]}                          | Height is missing
            {Version:4,Blocks:{}}                                                            | version 4
            {Width:-1s,Height:-1s,Length:-1s,Palette:{stone:0},BlockData:[B;0b]}             | over 100,000,000 positions
            {Regions:{}}                                                                     | has no region
            {Regions:{a:{Position:[0,0,0],Size:[1,1,1],BlockStatePalette:[{Name:air}],BlockStates:[L;3L]}}} | index 3
            {Regions:{a:{Position:[0,0,0],Size:[9,9,9],BlockStatePalette:[{Name:air}],BlockStates:[L;0L]}}} | too short
            {Regions:{a:{Position:[0,0,0],Size:[2000000000,2000000000,2000000000]}}}         | too large
            {size:[1,1,1],palette:[{Name:stone}],blocks:[{pos:[0,0,0],state:1}]}             | has the index 1
            {size:[1,1,1],palette:[{Name:stone}],blocks:[{pos:[0,4,0],state:0}]}             | outside its size
            {size:[1,1,1],palette:[{Name:stone}],blocks:[1,2]}                               | blocks has the wrong form
            {Width:2s,Height:1s,Length:1s,Blocks:[B;1b],Data:[B;0b]}                         | too short
            {Width:1s,Height:1s,Length:1s,Blocks:[B;1b],Data:[B;0b],Materials:Pocket}        | Bedrock
            """)
    void namesTheFaultInWellFormedNbt(String snbt, String message) {
        assertRefused(file(snbt), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                       | the file is empty
            3c68746d6c3e                             | a web page
            68656c6c6f                               | not NBT
            504b0304                                 | zip archive
            0a0000 03 0e00 666f726d61745f76          | Bedrock
            0a0000 0d 0001 61                        | no tag type 13
            0a0000 07 0001 61 ffffffff               | the length -1
            0a0000 07 0001 61 3b9aca00               | inflates to over 128 MB
            0a0000 0c 0001 61 7fffffff               | inflates to over 128 MB
            0a0000 09 0001 61 0a 05f5e100            | needs over 256 MB
            0a0000 09 0006 626c6f636b73 0a 002dc6c0  | over 2,000,000 blocks
            0a0000 09 0001 61 00 00000001            | no tag type 0
            """)
    void namesTheFaultInTheBytesBeforeAllocatingWhatTheyAskFor(String hex, String message) {
        assertRefused(HexFormat.of().parseHex(hex.replace(" ", "")), message);
    }

    @Test
    void refusesNestingThatWouldOverflowTheStack() {
        assertRefused(HexFormat.of().parseHex("0a0000" + "0a000161".repeat(100_000)), "nested more than 512");
        assertRefused(HexFormat.of().parseHex("0a000009000161" + "0900000001".repeat(100_000)), "nested more than 512");
    }

    @ParameterizedTest
    @EnumSource(names = {"SPONGE3", "LITEMATIC", "STRUCTURE"})
    void aFileCutAnywhereIsCutShort(Format format) {
        byte[] whole = Fixtures.write(SAMPLE, format).bytes();
        for (int length = 2; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "cut short");
        }
    }

    @Test
    void aHugeBoxOpensIfItIsMostlyAirAndIsRefusedIfSolid() throws IOException {
        byte[] cells = new byte[256 * 256 * 256];
        cells[1] = 1;
        assertThat(Fixtures.blocks(read(cube(cells)))).containsOnlyKeys(new Pos(1, 0, 0));

        Arrays.fill(cells, (byte) 1);
        assertRefused(cube(cells), "over 16,000,000 blocks");
    }

    private static byte[] cube(byte[] cells) throws IOException {
        Nbt header = Nbt.parse("{Width:256s,Height:256s,Length:256s,Palette:{air:0,stone:1}}");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryTagIO.writer().write(Compound.tagOf(header).putByteArray("BlockData", cells), bytes);
        return bytes.toByteArray();
    }

    @Test
    void aWrongChecksumIsDamage() {
        byte[] bytes = Fixtures.write(SAMPLE, Format.SPONGE2).bytes();
        bytes[bytes.length - 6] ^= 1;

        assertRefused(bytes, "damaged");
    }

    @ParameterizedTest
    @EnumSource(names = {"SPONGE2", "SPONGE3", "LITEMATIC", "STRUCTURE"})
    void anyChangedByteGivesABuildOrAnInputError(Format format) throws IOException {
        byte[] plain = new GZIPInputStream(
                        new ByteArrayInputStream(Fixtures.write(SAMPLE, format).bytes()))
                .readAllBytes();
        Random random = new Random(1);
        for (int at = 0; at < plain.length; at++) {
            byte[] changed = plain.clone();
            changed[at] ^= (byte) (1 << random.nextInt(8));
            Throwable thrown = catchThrowable(() -> read(changed));
            if (thrown != null) {
                assertThat(thrown).as("byte %d", at).isInstanceOf(InputException.class);
            }
        }
    }
}
