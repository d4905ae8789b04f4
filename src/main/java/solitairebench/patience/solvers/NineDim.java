package solitairebench.patience.solvers;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.Solver;

/**
 * Recursion, memoised in nine-dimensional arrays with a dimension for each pile. It is what people write first.
 *
 * <p>Java has only arrays of arrays, so a lookup decodes nine heights and follows eight references, and the half million
 * small arrays take long to build. It shows what the obvious translation from C costs.
 */
public final class NineDim implements PatienceStrategy {
    @Override
    public String id() {
        return "nine-dim";
    }

    @Override
    public String description() {
        return "Recursion, with solved positions in nine-dimensional arrays";
    }

    @Override
    public Optional<String> declines(Deal deal) {
        return deal.piles() <= 9 && deal.depth() <= 4
                ? Optional.empty()
                : Optional.of("its arrays hold at most 9 piles of 4");
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Deal> {
        private static final double UNKNOWN = -1;

        /** Once one entry in 16 is touched, wiping all the arrays is quicker than listing more. */
        private static final int MOST_LISTED = 1_953_125 / 16;

        private final Moves moves = new Moves();
        private final LongArrayList touched = new LongArrayList();
        private double[][][][][][][][][] memo = {};

        @Override
        public double solve(Deal deal) {
            if (touched.size() < MOST_LISTED) {
                touched.forEach(position -> row(position)[moves.height(position, 0)] = UNKNOWN);
            } else {
                fill(memo);
            }
            touched.clear();
            if (memo.length == 0) {
                memo = new double[5][5][5][5][5][5][5][5][5];
                fill(memo);
            }
            return chance(moves.start(deal));
        }

        private double chance(long position) {
            double[] row = row(position);
            double known = row[moves.height(position, 0)];
            if (known != UNKNOWN) {
                return known;
            }
            double sum = 0;
            int choices = 0;
            for (var following = moves.after(position); following.hasNext(); choices++) {
                sum += chance(following.next());
            }
            double chance = position == Moves.CLEARED ? 1 : choices == 0 ? 0 : sum / choices;
            if (touched.size() < MOST_LISTED) {
                touched.add(position);
            }
            row[moves.height(position, 0)] = chance;
            return chance;
        }

        private double[] row(long position) {
            int b = moves.height(position, 1), c = moves.height(position, 2), d = moves.height(position, 3);
            int e = moves.height(position, 4), f = moves.height(position, 5), g = moves.height(position, 6);
            int h = moves.height(position, 7), i = moves.height(position, 8);
            return memo[i][h][g][f][e][d][c][b];
        }

        private static void fill(Object array) {
            if (array instanceof double[] row) {
                Arrays.fill(row, UNKNOWN);
            } else {
                for (Object part : (Object[]) array) {
                    fill(part);
                }
            }
        }
    }
}
