package solitairebench.patience.tuned;

import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.search.Limits;
import solitairebench.strategy.GaveUpException;

/** Numbers the positions of a shape: the heights are the digits, in base 5 for piles of four. */
public final class TableIndex {
    private final int piles;
    private final int radix;
    private final int[] weights;

    TableIndex(Deal deal) {
        Limits.require(declines(deal));
        piles = deal.piles();
        radix = deal.depth() + 1;
        weights = new int[piles + 1];
        weights[0] = 1;
        for (int pile = 0; pile < piles; pile++) {
            weights[pile + 1] = weights[pile] * radix;
        }
    }

    public static Optional<String> declines(Deal deal) {
        int radix = deal.depth() + 1;
        return Math.pow(radix, deal.piles()) <= GaveUpException.MOST_POSITIONS
                ? Optional.empty()
                : Optional.of("a table of " + radix + "^" + deal.piles() + " entries passes the limit of 20 million");
    }

    boolean fits(Deal deal) {
        return deal.piles() == piles && deal.depth() + 1 == radix;
    }

    /** How much a card taken from this pile lowers the index. */
    int weight(int pile) {
        return weights[pile];
    }
}
