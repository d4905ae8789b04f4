package solitairebench.patience.solvers;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.search.ForkJoin;
import solitairebench.search.LevelOrder;
import solitairebench.search.LevelRunner;
import solitairebench.strategy.Solver;

/**
 * {@code bottom-up}: the array of {@code packed-array} without the recursion. It solves every position, reachable or not,
 * from the fewest cards up. With {@link ForkJoin} to run the levels, this is {@code fork-join}.
 *
 * <p>It reads memory in order and has nothing to clear, but it solves a million positions where a shuffled deal reaches
 * a thousand. Pick it when a good part of them is reachable.
 */
final class BottomUp implements Solver<Deal> {
    /** A move takes two cards, so every other level is skipped, and with it half the table. */
    static final double SHARE_FILLED = 0.5;

    private final LevelRunner runner;
    private final Moves moves = new Moves();
    private @Nullable Table table;

    BottomUp(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public double solve(Deal deal) {
        long start = moves.start(deal);
        if (table == null
                || table.piles != deal.piles()
                || table.depth != deal.depth()) { // The old table is let go first, as the heap may not hold both.
            table = null;
            table = new Table(deal);
        }
        runner.run(table, table.levels, table.order.rows());
        return table.memo[moves.index(start)];
    }

    @Override
    public void close() {
        runner.close();
    }

    private final class Table implements LevelRunner.Filler {
        final int piles;
        final int depth;
        final LevelOrder order;
        final int[] levels;
        final double[] memo;
        final long[] rowPositions;
        final long[] columnPositions;

        Table(Deal deal) {
            piles = deal.piles();
            depth = deal.depth();
            int cards = deal.piles() * deal.depth();
            order = new LevelOrder(deal.depth() + 1, deal.piles());
            levels = IntStream.iterate(cards % 2, level -> level <= cards, level -> level + 2)
                    .toArray();
            memo = new double[(int) Moves.tableSize(deal)];
            rowPositions = IntStream.range(0, order.rows())
                    .mapToLong(row -> moves.positionAt(order.index(row, 0)))
                    .toArray();
            columnPositions = IntStream.range(0, order.columns())
                    .mapToLong(moves::positionAt)
                    .toArray();
        }

        @Override
        public void fill(int level, int row) {
            for (int column : order.columns(level, row)) {
                memo[order.index(row, column)] = chance(rowPositions[row] + columnPositions[column]);
            }
        }

        private double chance(long position) {
            double sum = 0;
            int choices = 0;
            for (var following = moves.after(position); following.hasNext(); choices++) {
                sum += memo[moves.index(following.next())];
            }
            return position == Moves.CLEARED ? 1 : choices == 0 ? 0 : sum / choices;
        }
    }
}
