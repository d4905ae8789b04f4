package solitairebench.patience.tuned;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.math.BigInteger;
import solitairebench.patience.Deal;
import solitairebench.patience.Fraction;
import solitairebench.patience.Moves;
import solitairebench.search.Budget;
import solitairebench.strategy.GaveUpException;

/**
 * Exact arithmetic, a level at a time. All positions of a level share one denominator, so a move is one addition and
 * only the final answer is reduced.
 */
public final class ExactSweep {
    private static final int POSITION_BUDGET = 2_000_000;

    /** A map slot while it grows, a {@code BigInteger}, the header of its digits, and room to collect garbage. */
    private static final long BYTES_PER_POSITION = 160;

    private final Moves moves = new Moves();
    private Long2ObjectMap<BigInteger> level = new Long2ObjectOpenHashMap<>();
    private BigInteger denominator = BigInteger.ONE;
    private long positions;

    private ExactSweep() {}

    public static Fraction solve(Deal deal) {
        var sweep = new ExactSweep();
        SearchSize.requireHope(deal, POSITION_BUDGET);
        sweep.level.put(sweep.moves.start(deal), BigInteger.ONE);
        for (int cards = deal.piles() * deal.depth(); cards >= 2; cards -= 2) {
            sweep.advance();
        }
        return new Fraction(sweep.level.getOrDefault(0L, BigInteger.ZERO), sweep.denominator);
    }

    private void advance() {
        BigInteger scale = commonMultipleOfChoices();
        denominator = denominator.multiply(scale);
        long bytesEach = BYTES_PER_POSITION + denominator.bitLength() / Byte.SIZE;
        Long2ObjectMap<BigInteger> next = new Long2ObjectOpenHashMap<>();
        for (Long2ObjectMap.Entry<BigInteger> entry : level.long2ObjectEntrySet()) {
            long heights = entry.getLongKey();
            BigInteger share = entry.getValue().multiply(scale.divide(BigInteger.valueOf(choices(heights))));
            for (var following = moves.after(heights); following.hasNext(); ) {
                next.merge(following.next(), share, BigInteger::add);
            }
            if (positions + next.size() > POSITION_BUDGET) {
                throw GaveUpException.past(POSITION_BUDGET);
            }
            Budget.requireHeap(bytesEach * (level.size() + next.size()));
        }
        positions += next.size();
        level = next;
    }

    private BigInteger commonMultipleOfChoices() {
        BigInteger multiple = BigInteger.ONE;
        for (int choices :
                level.keySet().longStream().mapToInt(this::choices).distinct().toArray()) {
            BigInteger factor = BigInteger.valueOf(choices);
            multiple = multiple.multiply(factor.divide(multiple.gcd(factor)));
        }
        return multiple;
    }

    /** At least 1, so that a stuck position needs no special case. */
    private int choices(long heights) {
        int choices = 0;
        for (var following = moves.after(heights); following.hasNext(); following.next()) {
            choices++;
        }
        return Math.max(1, choices);
    }
}
