import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.NullMarked;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.Solver;

/** {@code packed-array}, but it works each index out from nine heights, as {@code nine-dim} must. It has no references to follow. */
@NullMarked
public final class DecodedArray implements PatienceStrategy {
    @Override
    public String id() {
        return "decoded-array";
    }

    @Override
    public String description() {
        return "Recursion, with solved positions in one flat array whose index is decoded";
    }

    @Override
    public Optional<String> declines(Deal deal) {
        return deal.piles() <= 9 && deal.depth() <= 4
                ? Optional.empty()
                : Optional.of("its array holds at most 9 piles of 4");
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Deal> {
        private static final double UNKNOWN = -1;

        /** Once one entry in so many is touched, wiping the whole array is quicker than listing more. */
        private static final int LISTED_SHARE = 16;

        private final Moves moves = new Moves();
        private final LongArrayList touched = new LongArrayList();
        private double[] memo = {};

        @Override
        public double solve(Deal deal) {
            if (touched.size() < memo.length / LISTED_SHARE) {
                touched.forEach(position -> memo[index(position)] = UNKNOWN);
            } else {
                Arrays.fill(memo, UNKNOWN);
            }
            touched.clear();
            if (memo.length == 0) {
                memo = new double[1_953_125];
                Arrays.fill(memo, UNKNOWN);
            }
            return chance(moves.start(deal));
        }

        private double chance(long position) {
            int index = index(position);
            double known = memo[index];
            if (known != UNKNOWN) {
                return known;
            }
            double sum = 0;
            int choices = 0;
            for (var following = moves.after(position); following.hasNext(); choices++) {
                sum += chance(following.next());
            }
            double chance = position == Moves.CLEARED ? 1 : choices == 0 ? 0 : sum / choices;
            if (touched.size() < memo.length / LISTED_SHARE) {
                touched.add(position);
            }
            memo[index] = chance;
            return chance;
        }

        private int index(long position) {
            int index = 0;
            for (int pile = 8; pile >= 0; pile--) {
                index = 5 * index + moves.height(position, pile);
            }
            return index;
        }
    }
}
