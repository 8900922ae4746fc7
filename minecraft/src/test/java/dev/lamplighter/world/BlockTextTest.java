package dev.lamplighter.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            minecraft:stone                          | stone
            stone[]                                  | stone
            repeater[facing=east, delay = 4]         | repeater[delay=4,facing=east,locked=false,powered=false]
            redstone_lamp[lit="true"]                | redstone_lamp[lit=true]
            create:shaft[axis=x]                     | create:shaft[axis=x]
            minecraft:block_of_a_later_version       | block_of_a_later_version
            jukebox{Note:"a [b] {c}"}                | jukebox[has_record=false]{Note:"a [b] {c}"}
            """)
    void readsABlockAsSetblockDoes(String typed, String printed) {
        assertThat(Block.parse(typed)).hasToString(printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            redstone_wir                 | did you mean redstone_wire?
            redstone_dust                | did you mean redstone_wire?
            minecraft:unpowered_repeater | did you mean repeater?
            wool                         | did you mean white_wool?
            minecraft:repeatr            | did you mean repeater?
            xyzzy_quux                   | there is no block "xyzzy_quux"
            repeater[delay=5]            | expected one of 1, 2, 3, 4
            repeater[dellay=1]           | expected one of delay, facing, locked, powered
            stone[lit=true]              | it has none
            repeater[delay]              | has no value
            repeater[delay=1,delay=2]    | given twice
            repeater[delay=1             | does not end at the ]
            two words                    | is not a block's id
            chest{Items:[                | not valid SNBT
            chest{a:1} extra             | not valid SNBT
            """)
    void namesTheMistake(String typed, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Block.parse(typed))
                .withMessageContaining(message);
    }

    @Test
    void readsAndPrintsEscapesSoThatDataFitsOneLine() {
        Nbt book = Nbt.parse("{page:'one\\ntwo \\\\n \\x27'}");

        assertThat(book.getString("page")).isEqualTo("one\ntwo \\n '");
        assertThat(book.toString()).hasLineCount(1);
        assertThat(Nbt.parse(book.toString())).isEqualTo(book);
    }

    @Test
    void refusesDataNestedWithoutEnd() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Nbt.parse("{a:".repeat(100_000) + "1" + "}".repeat(100_000)));
        assertThatIllegalArgumentException().isThrownBy(() -> Nbt.parse("{a:" + "[".repeat(100_000)));
    }

    @Test
    void aSavedStateKeepsPropertiesOfOtherVersions() {
        assertThat(BlockState.of("cauldron", Map.of("level", "2"))).hasToString("cauldron[level=2]");
        assertThat(BlockState.of("cobblestone_wall", Map.of("east", "true")).get("east"))
                .isEqualTo("true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hopper                                  | true
            hopper[facing=east]                     | true
            hopper[facing=down]                     | false
            dropper                                 | false
            hopper{Items:[{count:2}]}               | true
            hopper{Items:[{count:2,id:"a"}]}        | false
            hopper{Items:[]}                        | false
            """)
    void aPatternTestsOnlyWhatItNames(String pattern, boolean matches) {
        Block block = Block.parse("hopper[facing=east]{Items:[{id:'a',count:1},{id:'b',count:2}]}");

        assertThat(BlockPattern.parse(pattern).matches(block)).isEqualTo(matches);
    }

    @Test
    void readsAPositionWithSpacesOrCommas() {
        assertThat(Pos.parse(" 12 -3  7")).isEqualTo(Pos.parse("12, -3, 7")).isEqualTo(new Pos(12, -3, 7));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pos.parse("1 2"))
                .withMessageContaining("three whole numbers");
    }
}
