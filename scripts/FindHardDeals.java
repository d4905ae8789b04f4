import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.NullMarked;
import solitairebench.patience.Deal;
import solitairebench.patience.PatienceWorkloads;
import solitairebench.verify.PatienceReference;

/**
 * Prints the deals of the {@code hard} workload, as kept in {@code hard-deals.txt}. Each starts as a seeded shuffle and
 * climbs by swapping two cards, keeping a swap unless it lowers the number of reachable positions.
 */
@NullMarked
public final class FindHardDeals {
    private static final int DEALS = 64;
    private static final int ENOUGH_POSITIONS = 8000;
    private static final int SWAPS_BEFORE_RESTART = 1500;

    private FindHardDeals() {}

    public static void main(String[] args) {
        System.out.println("# Legal deals of 8,000 or more reachable positions, from: scripts/run FindHardDeals");
        IntStream.range(0, DEALS)
                .parallel()
                .mapToObj(seed -> climb(new Random(seed)))
                .forEachOrdered(System.out::println);
    }

    private static Deal climb(Random random) {
        while (true) {
            Deal start = PatienceWorkloads.shuffled(random, 9, 4, 9);
            int[] ranks =
                    IntStream.range(0, 36).map(i -> start.rank(i / 4, i % 4)).toArray();
            int best = positions(ranks);
            for (int idle = 0; idle < SWAPS_BEFORE_RESTART && best < ENOUGH_POSITIONS; idle++) {
                int[] swapped = ranks.clone();
                int a = random.nextInt(ranks.length);
                int b = random.nextInt(ranks.length);
                swapped[a] = ranks[b];
                swapped[b] = ranks[a];
                int reached = positions(swapped);
                if (reached >= best) {
                    idle = reached > best ? 0 : idle;
                    best = reached;
                    ranks = swapped;
                }
            }
            if (best >= ENOUGH_POSITIONS) {
                return Deal.ofRanks(9, 4, ranks);
            }
        }
    }

    private static int positions(int[] ranks) {
        var reference = new PatienceReference();
        var unused = reference.answer(Deal.ofRanks(9, 4, ranks)).orElseThrow();
        return reference.positions();
    }
}
