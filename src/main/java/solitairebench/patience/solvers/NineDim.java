package solitairebench.patience.solvers;

import static solitairebench.patience.solvers.Piles.height;

import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.search.Search;

/**
 * {@code nine-dim}: recursion memoised in nine-dimensional arrays, a dimension for each pile. It is the solution that
 * people write first.
 *
 * <p>Java has only arrays of arrays, so each lookup chases eight references, and building a million small arrays takes
 * longer than solving a hundred deals. It shows what the obvious translation from C costs.
 */
final class NineDim implements Search<Deal> {
    private final Piles piles = new Piles();
    private double[][][][][][][][][] chance = {};

    /** The deal that each entry is for. Numbering the deals spares clearing two million entries for each. */
    private int[][][][][][][][][] solvedFor = {};

    private int dealNumber;
    private long visited;

    static Optional<String> declines(Deal deal) {
        return deal.piles() <= 9 && deal.depth() <= 4
                ? Optional.empty()
                : Optional.of("its arrays hold at most 9 piles of 4");
    }

    @Override
    public double solve(Deal deal) {
        if (dealNumber == 0) {
            chance = new double[5][5][5][5][5][5][5][5][5];
            solvedFor = new int[5][5][5][5][5][5][5][5][5];
        }
        dealNumber++;
        visited = 0;
        piles.load(deal);
        return search(piles.fullHeights());
    }

    private double search(long heights) {
        int a = height(heights, 0), b = height(heights, 1), c = height(heights, 2);
        int d = height(heights, 3), e = height(heights, 4), f = height(heights, 5);
        int g = height(heights, 6), h = height(heights, 7), i = height(heights, 8);
        if (solvedFor[a][b][c][d][e][f][g][h][i] != dealNumber) {
            double sum = 0;
            int choices = 0;
            long tops = piles.tops(heights);
            for (int band = 0; band < piles.bands(); band++) {
                for (long moves = Piles.moves(tops, band); moves != 0; moves &= moves - 1) {
                    sum += search(Piles.heightsAfter(heights, moves, band));
                    choices++;
                }
            }
            chance[a][b][c][d][e][f][g][h][i] = heights == 0 ? 1 : choices == 0 ? 0 : sum / choices;
            solvedFor[a][b][c][d][e][f][g][h][i] = dealNumber;
            visited++;
        }
        return chance[a][b][c][d][e][f][g][h][i];
    }

    @Override
    public long positionsVisited() {
        return visited;
    }
}
