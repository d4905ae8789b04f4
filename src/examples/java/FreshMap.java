import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import org.jspecify.annotations.NullMarked;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;

/** Is a map worth reusing? This is {@code HashMemo} with a new one for each deal. */
@NullMarked
public final class FreshMap implements PatienceStrategy {
    @Override
    public String id() {
        return "fresh-map";
    }

    @Override
    public String description() {
        return "hash-memo, with a new map for each deal";
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Deal> {
        private static final double UNKNOWN = -1;

        private final Moves moves = new Moves();
        private Long2DoubleOpenHashMap memo = new Long2DoubleOpenHashMap();

        @Override
        public double solve(Deal deal) {
            memo = new Long2DoubleOpenHashMap();
            return chance(moves.start(deal));
        }

        private double chance(long position) {
            double known = memo.getOrDefault(position, UNKNOWN);
            if (known != UNKNOWN) {
                return known;
            }
            double sum = 0;
            int choices = 0;
            for (var following = moves.after(position); following.hasNext(); choices++) {
                sum += chance(following.next());
            }
            double chance = position == Moves.CLEARED ? 1 : choices == 0 ? 0 : sum / choices;
            if (memo.size() == GaveUpException.MOST_POSITIONS) {
                throw GaveUpException.past(memo.size());
            }
            memo.put(position, chance);
            return chance;
        }
    }
}
