package solitairebench.patience.solvers;

import org.jspecify.annotations.Nullable;
import solitairebench.patience.Deal;
import solitairebench.search.ForkJoin;
import solitairebench.search.LevelOrder;
import solitairebench.search.LevelRunner;
import solitairebench.search.Search;

/**
 * {@code bottom-up}: no recursion, but every position, reachable or not, in order of the cards left. With
 * {@link ForkJoin} to run the levels, this is {@code fork-join}.
 *
 * <p>It reads memory in order and has nothing to clear, but it evaluates a million positions where a shuffled deal
 * reaches a thousand. Pick it when most are reachable.
 */
final class BottomUp implements Search<Deal> {
    private final LevelRunner runner;
    private final Piles piles = new Piles();
    private @Nullable Table table;

    BottomUp(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public double solve(Deal deal) {
        if (table == null || !table.index.fits(deal)) {
            table = new Table(deal);
        }
        piles.load(deal);
        piles.listTops(table.lowTops, 0);
        piles.listTops(table.highTops, table.order.lowDigits());
        runner.run(table, table.levels, table.order);
        return table.chances[table.index.size() - 1];
    }

    private final class Table implements LevelRunner.Kernel {
        final TableIndex index;
        final LevelOrder order;
        final int[] levels;
        final double[] chances;

        /** The top cards of each half of the piles, for every combination of their heights. */
        final long[] lowTops;

        final long[] highTops;

        Table(Deal deal) {
            index = new TableIndex(deal);
            order = new LevelOrder(deal.depth() + 1, deal.piles());
            // A move takes two cards, so every other level is skipped.
            int cards = deal.piles() * deal.depth();
            levels = new int[(cards + 1) / 2];
            for (int i = 0; i < levels.length; i++) {
                levels[i] = 2 - cards % 2 + 2 * i;
            }
            chances = new double[index.size()];
            chances[0] = 1;
            lowTops = new long[order.lowCount()];
            highTops = new long[order.highCount()];
        }

        @Override
        public void fill(int level, int fromHigh, int toHigh) {
            for (int high = fromHigh; high < toHigh; high++) {
                for (int low : order.lows(level, high)) {
                    int position = high * order.lowCount() + low;
                    chances[position] = evaluate(position, highTops[high] | lowTops[low]);
                }
            }
        }

        private double evaluate(int position, long tops) {
            double sum = 0;
            int choices = 0;
            for (int band = 0; band < piles.bands(); band++) {
                for (long moves = Piles.moves(tops, band); moves != 0; moves &= moves - 1) {
                    sum += chances[index.after(position, moves, band)];
                    choices++;
                }
            }
            return choices == 0 ? 0 : sum / choices;
        }
    }

    @Override
    public long positionsVisited() {
        return table == null ? 0 : table.order.sizeOf(table.levels);
    }

    @Override
    public void close() {
        runner.close();
    }
}
