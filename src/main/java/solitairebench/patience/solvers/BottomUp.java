package solitairebench.patience.solvers;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.Solver;

/**
 * The array of {@code packed-array} without the recursion. A move takes two cards, so it solves every
 * position with no cards left, then every one with two, and so on, reachable or not. The positions with the same
 * number of cards are a <em>level</em>.
 *
 * <p>It makes no calls and has nothing to clear, but it solves a million positions where a shuffled deal reaches a
 * thousand. Pick it when a good part of them is reachable.
 */
public final class BottomUp implements PatienceStrategy {
    @Override
    public String id() {
        return "bottom-up";
    }

    @Override
    public String description() {
        return "No recursion: every position, from the fewest cards up";
    }

    @Override
    public Optional<String> declines(Deal deal) {
        return Moves.tableSize(deal) <= Moves.LARGEST_TABLE
                ? Optional.empty()
                : Optional.of("its table would pass the limit of 20 million entries");
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Table();
    }

    /** A row has one combination of the last piles' heights, and a column one of the first piles'. Their sum is a position. */
    private static final class Table implements Solver<Deal> {
        private final Moves moves = new Moves();
        private int piles;
        private int depth;
        private double[] memo = {};
        private long[] rows = {};

        /** The columns, by their number of cards. A list of all positions by their cards would be half as large as the table. */
        private long[][] columns = {};

        @Override
        public double solve(Deal deal) {
            long start = moves.start(deal);
            if (deal.piles() != piles || deal.depth() != depth) {
                layOut(deal);
            }
            // A move takes two cards, so only every other level can occur.
            for (int cards = piles * depth % 2; cards <= piles * depth; cards += 2) {
                fillLevel(cards);
            }
            return memo[moves.index(start)];
        }

        private void fillLevel(int cards) {
            for (long row : rows) {
                fillRow(row, cards);
            }
        }

        /** Solves those positions of a row that have so many cards. */
        private void fillRow(long row, int cards) {
            int inColumn = cards - cards(row);
            if (inColumn >= 0 && inColumn < columns.length) {
                for (long column : columns[inColumn]) {
                    memo[moves.index(row + column)] = chance(row + column);
                }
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

        private void layOut(Deal deal) {
            // The old array is let go first, as the heap may not hold both.
            piles = 0;
            memo = new double[0];
            memo = new double[(int) Moves.tableSize(deal)];
            piles = deal.piles();
            depth = deal.depth();
            int firstPiles = (piles + 1) / 2;
            int width = (int) Math.pow(depth + 1, firstPiles);
            columns = new long[firstPiles * depth + 1][];
            Arrays.setAll(
                    columns,
                    cards -> positions(width, 1)
                            .filter(column -> cards(column) == cards)
                            .toArray());
            rows = positions(memo.length / width, width).toArray();
        }

        private LongStream positions(int count, int apart) {
            return IntStream.range(0, count).mapToLong(place -> moves.positionAt(place * apart));
        }

        private int cards(long position) {
            int cards = 0;
            for (int pile = 0; pile < piles; pile++) {
                cards += moves.height(position, pile);
            }
            return cards;
        }
    }
}
