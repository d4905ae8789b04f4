package solitairebench.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solitairebench.patience.Deal;
import solitairebench.patience.Fraction;

/** Double Patience as the rules state it, in exact fractions over lists of cards. */
public final class FractionReference {
    private final Map<List<List<Integer>>, Fraction> memo = new HashMap<>();

    private FractionReference() {}

    public static Fraction solve(Deal deal) {
        return new FractionReference().search(PatienceOracle.pilesOf(deal));
    }

    private Fraction search(List<List<Integer>> piles) {
        Fraction known = memo.get(piles);
        if (known != null) {
            return known;
        }
        BigInteger numerator = piles.isEmpty() ? BigInteger.ONE : BigInteger.ZERO;
        BigInteger denominator = BigInteger.ONE;
        int pairs = 0;
        for (int a = 0; a < piles.size(); a++) {
            for (int b = 0; b < a; b++) {
                if (top(piles.get(a)) == top(piles.get(b))) {
                    Fraction next = search(withoutTop(withoutTop(piles, a), b));
                    numerator = numerator
                            .multiply(next.denominator())
                            .add(next.numerator().multiply(denominator));
                    denominator = denominator.multiply(next.denominator());
                    pairs++;
                }
            }
        }
        var probability = new Fraction(numerator, denominator.multiply(BigInteger.valueOf(Math.max(1, pairs))));
        memo.put(piles, probability);
        return probability;
    }

    private static int top(List<Integer> pile) {
        return pile.get(pile.size() - 1);
    }

    private static List<List<Integer>> withoutTop(List<List<Integer>> piles, int index) {
        List<List<Integer>> rest = new ArrayList<>(piles);
        List<Integer> pile = rest.remove(index);
        if (pile.size() > 1) {
            rest.add(index, List.copyOf(pile.subList(0, pile.size() - 1)));
        }
        return rest;
    }
}
