package dev.lamplighter.grid;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the cells of a grid. Space is cut into cubes of side 16, and only those near a block exist. A cell is its
 * cube's number followed by four bits each of y, z and x, so a step is an addition unless it leaves the cube, and adding
 * cubes renumbers nothing. Cube 0 stands for all that do not exist.
 */
final class CellLayout {
    static final int CUBE_BITS = 12;
    static final int CUBE_CELLS = 1 << CUBE_BITS;

    /** 256 MB of cells: some fifty times the space of the largest real build. */
    private static final int MAX_CUBES = 1 << 15;

    /** No rule looks further than this from a block. */
    private static final int MARGIN = 4;

    // By direction: the bits of the coordinate that changes, their value at the cube's face, and the change in the
    // cell.
    private static final int[] AXIS = {0xf00, 0xf00, 0x0f0, 0x0f0, 0x00f, 0x00f};
    private static final int[] FACE = {0, 0xf00, 0, 0x0f0, 0, 0x00f};
    private static final int[] STRIDE = {-0x100, 0x100, -0x010, 0x010, -0x001, 0x001};

    private final Pos corner;
    private final Map<Pos, Integer> numbers;
    private final List<Pos> cubes;

    /** The cubes last asked for, by the lowest bit of each coordinate. Blocks are laid in order, so these are most. */
    private final int[] recent = new int[8];

    /** For each cube and direction, the first cell of the next cube. */
    private int[] links;

    /** For each cube, which of its 27 zones (near the low face, middle, near the high face) have their margin. */
    private int[] reserved;

    /** Lays the cubes so that a build from {@code lowest} upwards needs none before its first. */
    CellLayout(Pos lowest) {
        corner = lowest.minus(new Pos(MARGIN, MARGIN, MARGIN));
        numbers = new HashMap<>();
        cubes = new ArrayList<>(List.of(Pos.ZERO));
        links = new int[6];
        reserved = new int[1];
    }

    CellLayout(CellLayout other) {
        corner = other.corner;
        numbers = new HashMap<>(other.numbers);
        cubes = new ArrayList<>(other.cubes);
        links = other.links.clone();
        reserved = other.reserved.clone();
    }

    int cells() {
        return cubes.size() << CUBE_BITS;
    }

    int step(int cell, Direction direction) {
        int way = direction.ordinal();
        int axis = AXIS[way];
        if ((cell & axis) != FACE[way]) {
            return cell + STRIDE[way];
        }
        return links[(cell >>> CUBE_BITS) * 6 + way] | ((cell & (CUBE_CELLS - 1)) ^ axis);
    }

    int cell(int x, int y, int z) {
        Integer cube = numbers.get(cubeAt(x, y, z));
        return cube == null ? BlockView.FAR : cube << CUBE_BITS | within(x, y, z);
    }

    /** The cell at an offset from another, or {@link BlockView#FAR} unless both are in one cube that exists. */
    static int offset(int cell, int dx, int dy, int dz) {
        int x = (cell & 15) + dx;
        int y = (cell >> 8 & 15) + dy;
        int z = (cell >> 4 & 15) + dz;
        return cell < CUBE_CELLS || ((x | y | z) & ~15) != 0
                ? BlockView.FAR
                : (cell & -CUBE_CELLS) | y << 8 | z << 4 | x;
    }

    int cellOrNew(int x, int y, int z) {
        int cubeX = (x - corner.x()) >> 4;
        int cubeY = (y - corner.y()) >> 4;
        int cubeZ = (z - corner.z()) >> 4;
        int slot = (cubeX & 1) | (cubeY & 1) << 1 | (cubeZ & 1) << 2;
        Pos cube = cubes.get(recent[slot]);
        if (recent[slot] == 0 || cube.x() != cubeX || cube.y() != cubeY || cube.z() != cubeZ) {
            recent[slot] = add(new Pos(cubeX, cubeY, cubeZ));
        }
        return recent[slot] << CUBE_BITS | within(x, y, z);
    }

    Pos pos(int cell) {
        Pos cube = cubes.get(cell >>> CUBE_BITS);
        return new Pos(
                corner.x() + (cube.x() << 4) + (cell & 15),
                corner.y() + (cube.y() << 4) + (cell >> 8 & 15),
                corner.z() + (cube.z() << 4) + (cell >> 4 & 15));
    }

    boolean hasMargin(int cell) {
        return (reserved[cell >>> CUBE_BITS] & zone(cell)) != 0;
    }

    /** Adds the cubes that a block in this cell needs round it. */
    void addMargin(int cell) {
        Pos pos = pos(cell);
        for (int signs = 0; signs < 8; signs++) {
            add(cubeAt(pos.x() + margin(signs & 1), pos.y() + margin(signs & 2), pos.z() + margin(signs & 4)));
        }
        reserved[cell >>> CUBE_BITS] |= zone(cell);
    }

    private static int margin(int sign) {
        return sign == 0 ? -MARGIN : MARGIN;
    }

    private static int zone(int cell) {
        return 1 << (band(cell & 15) + 3 * band(cell >> 4 & 15) + 9 * band(cell >> 8 & 15));
    }

    private static int band(int coordinate) {
        return coordinate < MARGIN ? 0 : coordinate < 16 - MARGIN ? 1 : 2;
    }

    private Pos cubeAt(int x, int y, int z) {
        return new Pos((x - corner.x()) >> 4, (y - corner.y()) >> 4, (z - corner.z()) >> 4);
    }

    private int within(int x, int y, int z) {
        return ((y - corner.y()) & 15) << 8 | ((z - corner.z()) & 15) << 4 | ((x - corner.x()) & 15);
    }

    private int add(Pos cube) {
        Integer known = numbers.get(cube);
        if (known != null) {
            return known;
        }
        int number = cubes.size();
        if (number == MAX_CUBES) {
            throw new UndecidedException(Messages.message("limit.space", MAX_CUBES));
        }
        if (number == reserved.length) {
            reserved = Arrays.copyOf(reserved, 2 * number);
            links = Arrays.copyOf(links, 12 * number);
        }
        cubes.add(cube);
        numbers.put(cube, number);
        for (Direction side : Direction.ALL) {
            Integer next = numbers.get(cube.step(side));
            if (next != null) {
                links[number * 6 + side.ordinal()] = next << CUBE_BITS;
                links[next * 6 + side.opposite().ordinal()] = number << CUBE_BITS;
            }
        }
        return number;
    }
}
