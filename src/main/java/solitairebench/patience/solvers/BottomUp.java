package solitairebench.patience.solvers;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import solitairebench.patience.Deal;
import solitairebench.search.Budget;
import solitairebench.search.LevelOrder;
import solitairebench.search.LevelRunner;
import solitairebench.strategy.Solver;

/**
 * No recursion: every position, reachable or not, in order of total height. With a pool to run each level, this is
 * also {@code fork-join}.
 *
 * <p>It reads memory in order and has nothing to clear, but it evaluates a million positions where a shuffled deal
 * reaches a thousand. Pick it when nearly all are reachable.
 */
final class BottomUp implements Solver<Deal> {
    private final LevelRunner runner;
    private final Piles piles = new Piles();
    private @Nullable Table table;

    BottomUp(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public double solve(Deal deal) {
        if (table == null || !table.index.fits(deal)) {
            var index = new TableIndex(deal);
            Budget.allocate((long) Double.BYTES * index.size(), () -> table = new Table(deal, index));
        }
        piles.load(deal);
        return requireNonNull(table).solve(deal);
    }

    @Override
    public void close() {
        runner.close();
    }

    private final class Table implements LevelRunner.Kernel {
        private final TableIndex index;
        private final LevelOrder order;
        private final double[] probabilities;
        private final long[] lowTops;
        private final long[] highTops;

        /** How far each move lowers the index, by band and bit. */
        private final int[] steps = new int[4 * Long.SIZE];

        Table(Deal deal, TableIndex index) {
            this.index = index;
            order = new LevelOrder(deal.depth() + 1, deal.piles());
            probabilities = new double[index.size()];
            probabilities[0] = 1;
            lowTops = new long[order.lowCount()];
            highTops = new long[order.highCount()];
            for (int move = 0; move < steps.length; move++) {
                long bit = 1L << (move % Long.SIZE);
                int second = Piles.secondPile(bit, move / Long.SIZE);
                steps[move] = second < deal.piles() ? index.weight(Piles.firstPile(bit)) + index.weight(second) : 0;
            }
        }

        double solve(Deal deal) {
            listTops(lowTops, 0, deal.depth());
            listTops(highTops, order.lowDigits(), deal.depth());
            // A move takes two cards, so only totals with the deal's parity matter.
            int cards = deal.piles() * deal.depth();
            for (int total = 2 - cards % 2; total <= cards; total += 2) {
                runner.run(this, total, order);
            }
            return probabilities[index.size() - 1];
        }

        /** Lists the tops of one half of the piles for every combination of their heights. */
        private void listTops(long[] tops, int firstPile, int depth) {
            for (int pile = firstPile, listed = 1; listed < tops.length; pile++, listed *= depth + 1) {
                for (int height = 1; height <= depth; height++) {
                    for (int i = 0; i < listed; i++) {
                        tops[height * listed + i] = tops[i] | piles.top(pile, height);
                    }
                }
            }
        }

        @Override
        public void fill(int total, int fromHigh, int toHigh) {
            for (int high = fromHigh; high < toHigh; high++) {
                for (int low : order.lows(total, high)) {
                    int position = high * order.lowCount() + low;
                    probabilities[position] = evaluate(position, highTops[high] | lowTops[low]);
                }
            }
        }

        private double evaluate(int position, long tops) {
            double sum = 0;
            int choices = 0;
            for (int band = 0; band < piles.bands(); band++) {
                for (long moves = Piles.moves(tops, band); moves != 0; moves &= moves - 1) {
                    sum += probabilities[position - steps[band * Long.SIZE + Long.numberOfTrailingZeros(moves)]];
                    choices++;
                }
            }
            return choices == 0 ? 0 : sum / choices;
        }
    }
}
