package solitairebench.patience.tuned.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import solitairebench.patience.Deal;
import solitairebench.patience.Patience;
import solitairebench.patience.PatienceWorkloads;
import solitairebench.suite.Suite;
import solitairebench.verify.PatienceReference;

/** The pruning rules, against a search that has none. */
class SweepTest {
    private static final int DEALS_PER_SOLVER = 500;

    static Stream<Arguments> shapes() {
        return Stream.of(
                arguments(9, 4, 100_000),
                arguments(4, 4, 20_000),
                arguments(6, 6, 5000),
                arguments(4, 13, 5000),
                arguments(8, 5, 2000),
                arguments(10, 4, 1000),
                arguments(11, 4, 500),
                arguments(12, 4, 100),
                arguments(13, 4, 60),
                arguments(16, 1, 100),
                arguments(14, 2, 100),
                arguments(16, 3, 10));
    }

    @ParameterizedTest(name = "{0}x{1}")
    @MethodSource("shapes")
    void agreesWithThePlainSearchOnASample(int piles, int depth, int deals) {
        agreesWithThePlainSearch(piles, depth, Math.max(2, deals / 50));
    }

    @Tag("slow")
    @ParameterizedTest(name = "{2} deals of {0}x{1}")
    @MethodSource("shapes")
    void agreesWithThePlainSearch(int piles, int depth, int deals) {
        int perSolver = Math.min(DEALS_PER_SOLVER, deals / 2);
        IntStream.range(0, deals / perSolver).parallel().forEach(seed -> {
            var random = new Random(seed);
            var sweep = new Sweep();
            var reference = new PatienceReference();
            for (int i = 0; i < perSolver; i++) {
                Deal deal = PatienceWorkloads.shuffled(random, piles, depth, piles * depth / 4);
                assertThat(sweep.solve(deal))
                        .as("%s", deal)
                        .isCloseTo(reference.answer(deal).orElseThrow(), within(1e-12));
            }
        });
    }

    @Test
    void agreesOnEveryHardDeal() {
        var sweep = new Sweep();
        var reference = new PatienceReference();
        for (List<Deal> batch :
                Suite.patience(Patience.STANDARD).workload("hard").batches(1)) {
            assertThat(sweep.solve(batch.get(0)))
                    .isCloseTo(reference.answer(batch.get(0)).orElseThrow(), within(1e-12));
            assertThat(reference.positions()).isGreaterThanOrEqualTo(8000);
        }
    }

    @Test
    void allocatesNothingOnceWarm() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        var random = new Random(7);
        Deal[] deals = Stream.generate(() -> PatienceWorkloads.shuffled(random, 9, 4, 9))
                .limit(2000)
                .toArray(Deal[]::new);
        var sweep = new Sweep();
        long allocated = 0;
        for (int pass = 0; pass < 2; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (Deal deal : deals) {
                sweep.solve(deal);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        // The smallest object has 16 bytes, and the JIT itself may allocate a few.
        assertThat(allocated).isLessThan(deals.length);
    }

    @Property(seed = "1", tries = 3000)
    void loadingRefusesExactlyWhatIsDeclined(
            @ForAll @IntRange(min = 1, max = 16) int piles,
            @ForAll @IntRange(min = 1, max = 5) int depth,
            @ForAll @IntRange(min = 1, max = 13) int ranks,
            @ForAll long seed) {
        Deal deal = PatienceWorkloads.shuffled(new Random(seed), piles, depth, ranks);
        assertThat(new CardBits().load(deal))
                .as("%s", deal)
                .isEqualTo(Sweep.declines(deal).isEmpty());
    }
}
