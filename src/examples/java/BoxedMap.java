import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.patience.PatienceStrategy;
import solitairebench.strategy.GaveUpException;
import solitairebench.strategy.Solver;

/** What does boxing cost? This is {@code HashMemo} with the JDK's map in place of fastutil's. */
@NullMarked
public final class BoxedMap implements PatienceStrategy {
    @Override
    public String id() {
        return "boxed-map";
    }

    @Override
    public String description() {
        return "hash-memo, with the JDK's HashMap";
    }

    @Override
    public Solver<Deal> newSolver(int threads) {
        return new Search();
    }

    private static final class Search implements Solver<Deal> {

        private final Moves moves = new Moves();
        private final Map<Long, Double> memo = new HashMap<>();

        @Override
        public double solve(Deal deal) {
            memo.clear();
            return chance(moves.start(deal));
        }

        private double chance(long position) {
            Double known = memo.get(position);
            if (known != null) {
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
