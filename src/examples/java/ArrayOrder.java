import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.NullMarked;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.Solver;

/**
 * What does the order by cards left cost? A move always leads to a lower index, so this is {@code BottomUp} with its
 * positions solved in the order of the array.
 */
@NullMarked
public final class ArrayOrder implements PatienceStrategy {
    @Override
    public String id() {
        return "array-order";
    }

    @Override
    public String description() {
        return "bottom-up, in the order of the array instead of by cards left";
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

        /** The columns with an even number of cards, and those with an odd one. */
        private final long[][] columns = new long[2][];

        @Override
        public double solve(Deal deal) {
            long start = moves.start(deal);
            if (deal.piles() != piles || deal.depth() != depth) {
                layOut(deal);
            }
            for (long row : rows) {
                fillRow(row);
            }
            return memo[moves.index(start)];
        }

        /** A move takes two cards, so only every other position can occur. */
        private void fillRow(long row) {
            for (long column : columns[(piles * depth - cards(row)) % 2]) {
                memo[moves.index(row + column)] = chance(row + column);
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
            Arrays.setAll(
                    columns,
                    odd -> positions(width, 1)
                            .filter(column -> cards(column) % 2 == odd)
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
