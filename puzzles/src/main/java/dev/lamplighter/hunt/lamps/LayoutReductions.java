package dev.lamplighter.hunt.lamps;

import dev.lamplighter.lamps.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The ways to make a circuit simpler. */
final class LayoutReductions {
    private static final int FEW_PARTS = 8;

    private final Layout layout;
    private final List<Supplier<Optional<Layout>>> reductions = new ArrayList<>();

    private LayoutReductions(Layout layout) {
        this.layout = layout;
    }

    static List<Supplier<Optional<Layout>>> of(Layout layout) {
        LayoutReductions ways = new LayoutReductions(layout);
        ways.add(layout::cropped);
        ways.dropParts();
        ways.dropLines();
        ways.shortenRuns();
        ways.straightenBends();
        ways.add(() -> layout.sorted(Piece.BY_ROW));
        ways.add(layout::transposed);
        ways.add(() -> layout.mirrored().sorted(Piece.BY_ROW));
        return ways.reductions;
    }

    private void add(Supplier<Layout> reduction) {
        reductions.add(() -> Optional.of(reduction.get()).filter(Layout::valid));
    }

    /** Halves, quarters and so on down to single parts: of an area, or of one kind of part in it. */
    private void dropParts() {
        Layout byRow = layout.sorted(Piece.BY_ROW);
        List<List<Piece>> groups =
                List.of(byRow.pieces, byRow.all(Part.DUST), byRow.all(Part.LAMP), byRow.all(Part.BLOCK));
        for (int length = 2 * Integer.highestOneBit(byRow.pieces.size()); length > 0; length /= 2) {
            for (List<Piece> group : length > FEW_PARTS ? groups : groups.subList(0, 1)) {
                for (int from = 0; from < group.size(); from += length) {
                    List<Piece> dropped = group.subList(from, Math.min(from + length, group.size()));
                    add(() -> without(Set.copyOf(dropped)));
                }
            }
        }
    }

    private Layout without(Set<Piece> dropped) {
        return layout.with(
                layout.pieces.stream().filter(piece -> !dropped.contains(piece)).toList());
    }

    /** Taking out a row or column closes the map up, which shortens every run that crosses it. */
    private void dropLines() {
        for (int x = 0; x < layout.width; x++) {
            int column = x;
            add(() -> withoutColumn(layout, column));
        }
        for (int y = 0; y < layout.height; y++) {
            int row = y;
            add(() -> withoutColumn(layout.transposed(), row).transposed());
        }
    }

    private static Layout withoutColumn(Layout layout, int x) {
        return layout.with(
                        layout.pieces.stream().filter(piece -> piece.x() != x).toList())
                .map(layout.width - 1, layout.height, p -> p.x() > x ? p.at(p.x() - 1, p.y()) : p);
    }

    /** Moves a block or a lamp on to the dust beside it. */
    private void shortenRuns() {
        Piece[][] grid = layout.grid();
        for (Piece end : layout.pieces) {
            for (Piece dust : end.kind() == Part.DUST ? List.<Piece>of() : neighbours(grid, end)) {
                if (dust.kind() == Part.DUST) {
                    add(() -> without(Set.of(dust))
                            .map(layout.width, layout.height, p -> p.equals(end) ? p.at(dust.x(), dust.y()) : p));
                }
            }
        }
    }

    /** Swings all that hangs on one side of a bend round until it is in line with the other side. */
    private void straightenBends() {
        Piece[][] grid = layout.grid();
        for (Piece bend : layout.pieces) {
            if (Layout.bends(grid, bend)) {
                List<Piece> arms = neighbours(grid, bend);
                for (int i = 0; i < 2; i++) {
                    Piece fixed = arms.get(i);
                    Piece swung = arms.get(1 - i);
                    add(() -> swing(grid, bend, fixed, swung).cropped());
                    add(() -> swing(grid, bend, fixed, swung));
                }
            }
        }
    }

    private Layout swing(Piece[][] grid, Piece bend, Piece fixed, Piece swung) {
        List<Piece> branch = new ArrayList<>(List.of(swung));
        Set<Piece> moving = new HashSet<>(List.of(bend, swung));
        for (int i = 0; i < branch.size(); i++) {
            branch.addAll(
                    neighbours(grid, branch.get(i)).stream().filter(moving::add).toList());
        }
        // The sign of the cross product says which way the quarter turn goes.
        int turn = (swung.x() - bend.x()) * (bend.y() - fixed.y()) - (swung.y() - bend.y()) * (bend.x() - fixed.x());
        return layout.map(
                layout.width,
                layout.height,
                p -> moving.contains(p)
                        ? p.at(bend.x() - turn * (p.y() - bend.y()), bend.y() + turn * (p.x() - bend.x()))
                        : p);
    }

    private static List<Piece> neighbours(Piece[][] grid, Piece piece) {
        int x = piece.x() + 1;
        int y = piece.y() + 1;
        return Stream.of(grid[y][x - 1], grid[y][x + 1], grid[y - 1][x], grid[y + 1][x])
                .filter(Objects::nonNull)
                .toList();
    }
}
