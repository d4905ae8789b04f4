package solitairebench.patience;

import static solitairebench.strategy.WorkloadRole.CROSSOVER;
import static solitairebench.strategy.WorkloadRole.SCALE_ONLY;
import static solitairebench.strategy.WorkloadRole.THREADS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solitairebench.strategy.Workload;
import solitairebench.text.Resources;

/** The deals that Double Patience is measured on. An operation is one deal. Internal. */
public final class PatienceWorkloads {
    private static final String RANKS = "ranks";
    private static final String PILES = "piles";

    private PatienceWorkloads() {}

    static List<Workload<Deal>> all() {
        return List.of(
                shuffles("random", 1024, 9, 9).at(RANKS, 9).at(PILES, 9).as(CROSSOVER),
                Workload.of("hard", "64 legal deals of 8,000 or more positions", 64, 1, PatienceWorkloads::hard),
                shuffles("dense", 4, 9, 3).at(RANKS, 3).as(CROSSOVER, THREADS),
                shuffles("wide", 64, 13, 13).at(PILES, 13).as(SCALE_ONLY),
                shuffles("piles-11", 256, 11, 11).at(PILES, 11).as(SCALE_ONLY),
                shuffles("ranks-6", 64, 9, 6).at(RANKS, 6).as(SCALE_ONLY, CROSSOVER),
                shuffles("ranks-5", 16, 9, 5).at(RANKS, 5).as(SCALE_ONLY, CROSSOVER),
                shuffles("ranks-4", 8, 9, 4).at(RANKS, 4).as(SCALE_ONLY, CROSSOVER),
                shuffles("ranks-2", 4, 9, 2).at(RANKS, 2).as(SCALE_ONLY, CROSSOVER),
                shuffles("ranks-1", 4, 9, 1).at(RANKS, 1).as(SCALE_ONLY));
    }

    /** A shuffle of the highest {@code ranks} ranks, in numbers as equal as the shape allows. */
    public static Deal shuffled(Random random, int piles, int depth, int ranks) {
        return shuffled(random, piles, depth, ranks, 1);
    }

    /** Each rank gets a multiple of {@code together} cards. */
    private static Deal shuffled(Random random, int piles, int depth, int ranks, int together) {
        byte[] cards = new byte[piles * depth];
        int[] dealt = new int[ranks];
        for (int i = 0; i < cards.length; i++) {
            int place = random.nextInt(i + 1);
            int rank = i / together % ranks;
            cards[i] = cards[place];
            cards[place] = (byte) ((Deal.RANKS - 1 - rank) * Cards.SUITS + dealt[rank]++ % Cards.SUITS);
        }
        return new Deal(piles, depth, cards);
    }

    private static Workload<Deal> shuffles(String name, int deals, int piles, int ranks) {
        String description = String.format(
                Locale.ROOT,
                "%,d shuffled deals of %d piles of 4, with %d rank%s",
                deals,
                piles,
                ranks,
                ranks == 1 ? "" : "s");
        // With an odd number of some rank, every deal would be lost before it began.
        int together = 4 * piles % (2 * ranks) == 0 ? 1 : 2;
        return Workload.of(name, description, deals, 1, random -> () -> shuffled(random, piles, 4, ranks, together));
    }

    private static Supplier<Deal> hard(Random random) {
        List<Deal> deals = new ArrayList<>();
        Resources.lines(Deal.class, "hard-deals.txt").forEach(line -> deals.add(Deal.parse(line)));
        Collections.shuffle(deals, random);
        return Stream.generate(() -> deals).flatMap(List::stream).iterator()::next;
    }
}
