package dev.lamplighter.pipes;

/** The oracle for repairs: lays every route from M to Z that the grid has room for, and prices each. */
final class EveryRoute {
    /** More than any number of additions on a small grid. */
    static final int CHANGE = 1_000;

    private final PipeMap map;
    private final int[][] sides;
    int leastPrice = Integer.MAX_VALUE;
    int cheapestRoutes;

    EveryRoute(PipeMap map) {
        this.map = map;
        this.sides = new int[map.rows() + 1][map.columns() + 1];
        for (Side heading : Side.values()) {
            step(map.grid.row(map.grid.source), map.grid.column(map.grid.source), heading);
        }
    }

    private void step(int fromRow, int fromColumn, Side heading) {
        int row = fromRow + heading.rowStep;
        int column = fromColumn + heading.columnStep;
        if (row < 1 || row > map.rows() || column < 1 || column > map.columns()) {
            return;
        }
        if (map.tileAt(row, column).isEnd()) {
            if (map.tileAt(row, column) == Tile.SINK) {
                price();
            }
            return;
        }
        int before = sides[row][column];
        boolean liesAcross = before == (heading.turned(1).bit | heading.turned(3).bit);
        for (Side out : Side.values()) {
            if (before == 0 ? out != heading.opposite() : liesAcross && out == heading) {
                sides[row][column] = before | heading.opposite().bit | out.bit;
                step(row, column, out);
                sides[row][column] = before;
            }
        }
    }

    private void price() {
        int price = 0;
        for (int row = 1; row <= map.rows(); row++) {
            for (int column = 1; column <= map.columns(); column++) {
                Tile tile = map.tileAt(row, column);
                price += tile.openings == sides[row][column] ? 0 : tile.isPipe() ? CHANGE : 1;
            }
        }
        cheapestRoutes = price < leastPrice ? 1 : price == leastPrice ? cheapestRoutes + 1 : cheapestRoutes;
        leastPrice = Math.min(leastPrice, price);
    }
}
