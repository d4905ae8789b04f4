package solitairebench.patience;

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
        Workload<Deal> dense = shuffles("dense", 4, 9, 3).at(RANKS, 3);
        List<Workload<Deal>> workloads = new ArrayList<>(List.of(
                shuffles("random", 1024, 9, 9).at(RANKS, 9).at(PILES, 9),
                Workload.of("hard", "64 legal deals of 8,000 or more positions", 64, 1, PatienceWorkloads::hard),
                dense,
                shuffles("wide", 64, 13, 13).at(PILES, 13).forScaleOnly(),
                shuffles("piles-11", 256, 11, 11).at(PILES, 11).forScaleOnly(),
                shuffles("ranks-6", 64, 9, 6).at(RANKS, 6).forScaleOnly(),
                shuffles("ranks-2", 4, 9, 2).at(RANKS, 2).forScaleOnly(),
                shuffles("ranks-1", 4, 9, 1).at(RANKS, 1).forScaleOnly()));
        workloads.addAll(dense.byThreadCount());
        return workloads;
    }

    /** A shuffle of the highest {@code ranks} ranks, in numbers as equal as the shape allows. */
    public static Deal shuffled(Random random, int piles, int depth, int ranks) {
        byte[] cards = new byte[piles * depth];
        for (int i = 0; i < cards.length; i++) {
            int place = random.nextInt(i + 1);
            cards[i] = cards[place];
            cards[place] = (byte) ((Deal.RANKS - 1 - i % ranks) * Cards.SUITS + i / ranks % Cards.SUITS);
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
        return Workload.of(name, description, deals, 1, random -> () -> shuffled(random, piles, 4, ranks));
    }

    private static Supplier<Deal> hard(Random random) {
        List<Deal> deals = new ArrayList<>();
        Resources.lines(Deal.class, "hard-deals.txt").forEach(line -> deals.add(Deal.parse(line)));
        Collections.shuffle(deals, random);
        return Stream.generate(() -> deals).flatMap(List::stream).iterator()::next;
    }
}
