package dev.lamplighter.world.facts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.testing.Shared;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockFactsTest {
    private static BlockFacts facts(String state) {
        return BlockFacts.of(BlockState.parse(state));
    }

    @Test
    void agreesWithTheListOfConductors() throws IOException {
        List<String[]> rows = Files.readAllLines(Shared.path("notes/conductors.tsv")).stream()
                .filter(line -> !line.startsWith("#") && !line.startsWith("block\t"))
                .map(line -> line.split("\t", -1))
                .toList();

        assertThat(rows).hasSizeGreaterThan(1000).allSatisfy(row -> {
            assertThat(facts(row[0]).conducts()).as(row[0]).isEqualTo(row[1].equals("yes"));
            if (row[1].equals("by-state")) {
                assertThat(facts(row[0] + "[type=double]").conducts())
                        .as(row[0])
                        .isTrue();
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # state                          | whole top | centre | rim   | whole north
            glass                            | true      | true   | true  | true
            soul_sand                        | true      | true   | true  | true
            stone_slab[type=top]             | true      | true   | true  | false
            stone_slab[type=bottom]          | false     | false  | false | false
            oak_stairs[facing=north]         | false     | false  | false | true
            hopper                           | false     | false  | true  | false
            oak_fence                        | false     | true   | false | false
            oak_leaves                       | false     | false  | false | false
            honey_block                      | false     | false  | false | false
            piston[facing=up,extended=true]  | false     | false  | false | false
            create:casing                    | false     | false  | false | false
            """)
    void knowsWhatAFaceCanHold(String state, boolean top, boolean centre, boolean rim, boolean north) {
        BlockFacts facts = facts(state);

        assertThat(List.of(
                        facts.isSturdy(Direction.UP),
                        facts.hasTopCentre(),
                        facts.hasTopRim(),
                        facts.isSturdy(Direction.NORTH)))
                .containsExactly(top, centre, rim, north);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stone                   | NORMAL    | basedrum | 0
            oak_planks              | NORMAL    | bass     | 0
            piston                  | NORMAL    | harp     | 0
            piston[extended=true]   | BLOCK     | harp     | 0
            obsidian                | BLOCK     | basedrum | 0
            barrel                  | BLOCK     | bass     | 27
            hopper                  | BLOCK     | harp     | 5
            red_shulker_box         | DESTROY   | harp     | 27
            repeater                | DESTROY   | harp     | 0
            powered_rail            | NORMAL    | harp     | 0
            red_glazed_terracotta   | PUSH_ONLY | basedrum | 0
            """)
    void knowsPistonsInstrumentsAndSlots(String state, BlockType.Push push, String instrument, int slots) {
        BlockFacts facts = facts(state);

        assertThat(facts.push()).isEqualTo(push);
        assertThat(facts.type().instrument()).isEqualTo(instrument);
        assertThat(facts.type().slots()).isEqualTo(slots);
    }

    @ParameterizedTest
    @CsvSource({"minecraft:redstone, 64", "ender_pearl, 16", "minecraft:iron_shovel, 1", "sign, 16", "create:cog, 64"})
    void knowsStackSizes(String item, int size) {
        assertThat(ItemFacts.stackSize(item)).isEqualTo(size);
    }

    @Test
    void everyRowCanBeReadAndFormerNamesAreAmongThem() {
        assertThat(BlockType.names())
                .contains("grass", "chain", "grass_path", "wall_sign")
                .allMatch(name -> facts(name).type().isKnown());
    }

    @Test
    void everyLegacyIdBecomesAKnownBlock() {
        for (int id = 0; id <= 252; id++) {
            for (int data = 0; data < 16; data++) {
                assertThat(LegacyIds.block(id, data))
                        .as(id + ":" + data)
                        .hasValueSatisfying(state ->
                                assertThat(BlockType.of(state.name()).isKnown()).isTrue());
            }
        }
    }
}
