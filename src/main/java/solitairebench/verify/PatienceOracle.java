package solitairebench.verify;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import solitairebench.patience.Deal;
import solitairebench.patience.Patience;
import solitairebench.patience.PatienceWorkloads;
import solitairebench.patience.Probabilities;
import solitairebench.strategy.Solver;

/** The right answers of Double Patience. */
public final class PatienceOracle implements Oracle<Deal> {
    /** The sample of NEERC 2005 "Double Patience". */
    private static final KnownCase<Deal> JUDGE_SAMPLE = new KnownCase<>(
            "judge",
            Deal.parse("AS 9S 6C KS / JC QH AC KH / 7S QD JD KD / QS TS JS 9H / 6D TD AD 8S"
                    + " / QC TH KC 8D / 8C 9D TC 7C / 9C 7H JH 7D / 8H 6S AH 6H"),
            "0.589314",
            Probabilities::format);

    private static final int SAMPLES_PER_SHAPE = 6;
    private static final int STANDARD_SAMPLES = 24;

    private final Map<Deal, Double> exactAnswers = new ConcurrentHashMap<>();

    @Override
    public Reference<Deal> newReference() {
        return new PatienceReference();
    }

    @Override
    public List<KnownCase<Deal>> knownCases() {
        List<KnownCase<Deal>> cases = new ArrayList<>(CaseFiles.read(new Patience(4, 3), "small-4x3"));
        cases.add(JUDGE_SAMPLE);
        for (String name : List.of("edges", "rounding-ties", "random", "hard", "dense")) {
            cases.addAll(CaseFiles.read(Patience.STANDARD, name));
        }
        cases.addAll(CaseFiles.read(new Patience(13, 4), "wide-13x4"));
        return cases;
    }

    @Override
    public List<Deal> samples(Random random) {
        List<Deal> deals = new ArrayList<>();
        for (int piles = 1; piles <= 7; piles++) {
            for (int depth = 1; depth <= 6 && piles * depth <= 24; depth++) {
                int fourToARank = Math.max(1, piles * depth / 4);
                for (int i = 0; i < SAMPLES_PER_SHAPE; i++) {
                    int ranks = i % 2 == 0 ? fourToARank : 1 + random.nextInt(fourToARank + 1);
                    deals.add(PatienceWorkloads.shuffled(random, piles, depth, ranks));
                }
            }
        }
        for (int i = 0; i < STANDARD_SAMPLES; i++) {
            deals.add(PatienceWorkloads.shuffled(random, 9, 4, 9));
        }
        deals.add(PatienceWorkloads.shuffled(random, 16, 1, 4));
        deals.add(PatienceWorkloads.shuffled(random, 4, 15, 2));
        deals.sort(Comparator.comparingInt(deal -> deal.piles() * deal.depth()));
        return deals;
    }

    /** Each group has one size of table, and several shapes share their number of cards or their first position. */
    @Override
    public List<Deal> lookAlikes(Random random) {
        int[][] shapes = {
            {2, 3}, {4, 1}, // 16 entries
            {2, 7}, {6, 1}, // 64
            {2, 8}, {4, 2}, // 81
            {2, 15}, {4, 3}, {8, 1}, // 256
            {3, 8}, {6, 2}, // 729
            {3, 2}, {3, 4}, {2, 4}, {2, 6}
        };
        return Arrays.stream(shapes)
                .flatMap(shape -> IntStream.of(1, 2)
                        .mapToObj(ranks -> PatienceWorkloads.shuffled(random, shape[0], shape[1], ranks)))
                .toList();
    }

    @Override
    public Double exactAnswer(Deal deal) {
        return exactAnswers.computeIfAbsent(
                deal, unsolved -> FractionReference.solve(unsolved).doubleValue());
    }

    /** Reorders the piles and renames the ranks. The suits are dealt afresh, which renames them too. */
    @Override
    public Deal disguise(Deal deal, Random random) {
        List<Integer> names =
                new ArrayList<>(IntStream.range(0, Deal.RANKS).boxed().toList());
        Collections.shuffle(names, random);
        List<List<Integer>> piles = new ArrayList<>(pilesOf(deal));
        Collections.shuffle(piles, random);
        piles.replaceAll(pile -> pile.stream().map(names::get).toList());
        return dealOf(piles);
    }

    @Override
    public List<Deal> smaller(Deal deal) {
        List<List<Integer>> piles = pilesOf(deal);
        List<Deal> smaller = new ArrayList<>();
        for (int dropped = 0; dropped < deal.piles() && deal.piles() > 1; dropped++) {
            List<List<Integer>> rest = new ArrayList<>(piles);
            rest.remove(dropped);
            smaller.add(dealOf(rest));
        }
        if (deal.depth() > 1) {
            smaller.add(dealOf(
                    piles.stream().map(pile -> pile.subList(1, pile.size())).toList()));
            smaller.add(dealOf(
                    piles.stream().map(pile -> pile.subList(0, pile.size() - 1)).toList()));
        }
        return smaller;
    }

    @Override
    public Deal typical(Random random, int smaller) {
        int piles = Deal.STANDARD_PILES - smaller;
        return PatienceWorkloads.shuffled(random, piles, Deal.STANDARD_DEPTH, piles);
    }

    @Override
    public int typicalSizes() {
        return Deal.STANDARD_PILES;
    }

    @Override
    public Optional<String> brokenRule(Solver<Deal> solver, Deal deal) {
        double answer = solver.solve(deal);
        return answer >= 0 && answer <= 1 + Answers.TOLERANCE
                ? Optional.empty()
                : Optional.of(answer + " is not a probability");
    }

    static List<List<Integer>> pilesOf(Deal deal) {
        return IntStream.range(0, deal.piles())
                .mapToObj(pile -> IntStream.range(0, deal.depth())
                        .mapToObj(row -> deal.rank(pile, row))
                        .toList())
                .toList();
    }

    private static Deal dealOf(List<List<Integer>> piles) {
        int[] ranks =
                piles.stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
        return Deal.ofRanks(piles.size(), piles.get(0).size(), ranks);
    }
}
