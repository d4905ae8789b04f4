import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.NullMarked;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.Solver;

/** Is a list of the touched entries worth keeping? This is {@code PackedArray} with all of them cleared for each deal. */
@NullMarked
public final class FilledArray implements PatienceStrategy {
    @Override
    public String id() {
        return "filled-array";
    }

    @Override
    public String description() {
        return "packed-array, with the whole array cleared for each deal";
    }

    @Override
    public Optional<String> declines(Deal deal) {
        return Moves.tableSize(deal) <= Moves.LARGEST_TABLE
                ? Optional.empty()
                : Optional.of("its table would pass the limit of 20 million entries");
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Deal> {
        private static final double UNKNOWN = -1;

        private final Moves moves = new Moves();
        private double[] memo = {};

        @Override
        public double solve(Deal deal) {
            if (memo.length < Moves.tableSize(deal)) {
                memo = new double[(int) Moves.tableSize(deal)];
            }
            Arrays.fill(memo, UNKNOWN);
            return chance(moves.start(deal));
        }

        private double chance(long position) {
            double known = memo[moves.index(position)];
            if (known != UNKNOWN) {
                return known;
            }
            double sum = 0;
            int choices = 0;
            for (var following = moves.after(position); following.hasNext(); choices++) {
                sum += chance(following.next());
            }
            double chance = position == Moves.CLEARED ? 1 : choices == 0 ? 0 : sum / choices;
            memo[moves.index(position)] = chance;
            return chance;
        }
    }
}
