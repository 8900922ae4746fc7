package dev.lamplighter.world.format;

import static dev.lamplighter.world.format.Fixtures.file;
import static dev.lamplighter.world.format.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.minecraft.Builds;
import dev.lamplighter.world.BlockPattern;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class ReadingTest {
    private static void assertHas(Build build, String pos, String pattern) {
        assertThat(build.block(Pos.parse(pos))).matches(BlockPattern.parse(pattern)::matches, pattern);
    }

    @Test
    void aRegionOfNegativeSizeIsStoredFromItsLowestCorner() {
        Build build = read(file("""
                {Version:6, Regions:{r:{Position:{x:10,y:0,z:0}, Size:{x:-3,y:1,z:1},
                 BlockStatePalette:[{Name:"air"},{Name:"comparator"},{Name:"glass"}], BlockStates:[L;33L],
                 TileEntities:[{x:0,y:0,z:0,OutputSignal:4}],
                 PendingBlockTicks:[{x:0,y:0,z:0,Block:"minecraft:comparator",Time:1,Priority:-1,SubTick:9L}],
                 Entities:[{id:"minecraft:item_frame",Pos:[-0.5d,0.5d,0.5d]}]}}}"""));

        assertHas(build, "0 0 0", "comparator{id:'minecraft:comparator',OutputSignal:4}");
        assertHas(build, "2 0 0", "glass");
        assertThat(build.metadata().offset()).isEqualTo(new Pos(8, 0, 0));
        assertThat(build.pendingTicks()).containsExactly(new PendingTick(Pos.ZERO, "comparator", 1, -1, 9));
        assertThat(build.entities().get(0).pos()).isEqualTo(new Pos(1, 0, 0));
    }

    @Test
    void eachSpongeVersionMeansSomethingElseByOffset() {
        Build second = read(file("""
                {Version:2, Width:1s, Height:1s, Length:1s, Palette:{stone:128}, BlockData:[B;-128b,1b],
                 Offset:[I;100,60,5], Metadata:{WEOffsetX:-1,WEOffsetY:-2,WEOffsetZ:-3},
                 Entities:[{Id:"minecraft:pig",Pos:[100.5d,60d,5.5d]}]}"""));
        Build third = read(file("""
                {Schematic:{Version:3, Width:1s, Height:1s, Length:1s, Blocks:{Palette:{stone:0}, Data:[B;0b]},
                 Offset:[I;-1,-2,-3], Metadata:{WorldEdit:{Origin:[I;101,62,8]}},
                 Entities:[{Id:"minecraft:pig",Pos:[0.5d,0d,0.5d],Data:{Pos:[100.5d,60d,5.5d]}}]}}"""));

        assertHas(second, "0 0 0", "stone");
        assertThat(second.metadata().origin())
                .isEqualTo(third.metadata().origin())
                .hasValue(new Pos(100, 60, 5));
        assertThat(second.metadata().offset())
                .isEqualTo(third.metadata().offset())
                .isEqualTo(new Pos(-1, -2, -3));
        assertThat(second.entities()).isEqualTo(third.entities());
    }

    @Test
    void plainNbtOpensToo() throws IOException {
        byte[] packed =
                file("{size:[1,1,1], palettes:[[{Name:'stone'}],[{Name:'dirt'}]], blocks:[{pos:[0,0,0],state:0}]}");

        assertHas(read(new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes()), "0 0 0", "stone");
    }

    @Test
    void legacyDustAndLocksFollowFromTheNeighbours() {
        Build build = read(file("""
                {Width:5s, Height:1s, Length:2s, Materials:"Alpha",
                 Blocks:[B; 55b,55b,55b,0b,94b,   0b,0b,0b,0b,93b],
                 Data:  [B;  3b, 2b, 1b,0b, 2b,   0b,0b,0b,0b, 1b]}"""));

        assertHas(build, "1 0 0", "redstone_wire[east=side,west=side,north=none,south=none,power=2]");
        assertHas(build, "4 0 1", "repeater[facing=west,locked=true]");
    }

    @Test
    void loneLegacyDustIsACrossAndAnOpenTrapdoorKnowsWhetherItIsPowered() {
        Build build = read(file("""
                {Width:6s, Height:1s, Length:1s,
                 Blocks:[B; 55b,0b,96b,0b,96b,-104b],
                 Data:  [B;  0b,0b, 4b,0b, 4b,   0b]}"""));

        assertHas(build, "0 0 0", "redstone_wire[east=side,west=side,north=side,south=side]");
        assertHas(build, "2 0 0", "oak_trapdoor[open=true,powered=false]");
        assertHas(build, "4 0 0", "oak_trapdoor[open=true,powered=true]");
    }

    @Test
    void legacyBlocksTakeWhatTheirOtherHalfOrEntityHeld() {
        Build build = read(file("""
                {Width:5s, Height:2s, Length:1s,
                 Blocks:[B; 64b,25b,54b,54b,-107b,   64b,0b,0b,0b,0b],
                 Data:  [B;  5b, 0b, 2b, 2b,   8b,   10b,0b,0b,0b,0b],
                 TileEntities:[{id:"Music",x:1,y:0,z:0,note:7b},
                   {id:"Chest",x:2,y:0,z:0,Items:[{id:368s,Count:2b,Damage:0s},{id:"minecraft:boat",Count:1b,Damage:0s}]}]}"""));

        assertHas(build, "0 0 0", "oak_door[half=lower,facing=south,open=true,hinge=left,powered=true]");
        assertHas(build, "0 1 0", "oak_door[half=upper,facing=south,open=true,hinge=left,powered=true]");
        assertHas(build, "1 0 0", "note_block[note=7]");
        assertHas(build, "2 0 0", "chest[type=left]{id:'minecraft:chest'}");
        assertHas(build, "3 0 0", "chest[type=right]");
        assertHas(build, "4 0 0", "comparator[powered=true]");
        assertThat(build.block(new Pos(2, 0, 0)).data().getCompounds("Items"))
                .extracting((Nbt item) -> item.getString("id"))
                .containsExactly("minecraft:ender_pearl", "minecraft:oak_boat");
    }

    @Test
    void legacyModdedIdsAreNeverAir() {
        Build build = read(file("""
                {Width:2s, Height:1s, Length:1s, Blocks:[B;1b,2b], Data:[B;3b,0b], AddBlocks:[B;18b],
                 SchematicaMapping:{"BuildCraft|Core:engine":257s}}"""));

        assertThat(build.get(0, 0, 0)).hasToString("buildcraft_core:engine[data=3]");
        assertThat(build.get(1, 0, 0)).hasToString("legacy:514[data=0]");
    }

    @Test
    void tellsABuildFromAPuzzleByItsFirstBytes() {
        assertThat(Builds.looksLikeBuild(file("{a:1}"))).isTrue();
        assertThat(Builds.looksLikeBuild("# door\n  /fill 0 0 0 1 1 1 stone".getBytes(StandardCharsets.UTF_16)))
                .isTrue();
        assertThat(Builds.looksLikeBuild("3 3\n2\nredstone_block 0 0\n".getBytes(StandardCharsets.UTF_8)))
                .isFalse();
        assertThat(Builds.looksLikeBuild("\n\n3 7\n.......\n".getBytes(StandardCharsets.UTF_16LE)))
                .isFalse();
        assertThat(Builds.looksLikeBuild("steps:\n  - setblock: 0 0 0 air".getBytes(StandardCharsets.UTF_8)))
                .isFalse();
        assertThat(Builds.looksLikeBuild(new byte[0])).isFalse();
    }
}
