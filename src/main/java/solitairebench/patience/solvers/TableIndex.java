package solitairebench.patience.solvers;

import java.util.Optional;
import solitairebench.patience.Deal;
import solitairebench.search.Budget;
import solitairebench.search.Limits;

/** Numbers the positions of a shape: the heights are the digits, in base 5 for piles of four. */
final class TableIndex {
    private final int piles;
    private final int radix;
    private final int[] weights;

    /** How far each move lowers the index, by band and bit. */
    private final int[] steps = new int[4 * Long.SIZE];

    TableIndex(Deal deal) {
        Limits.require(declines(deal));
        piles = deal.piles();
        radix = deal.depth() + 1;
        weights = new int[piles + 1];
        weights[0] = 1;
        for (int pile = 0; pile < piles; pile++) {
            weights[pile + 1] = weights[pile] * radix;
        }
        for (int move = 0; move < steps.length; move++) {
            long bit = 1L << (move % Long.SIZE);
            int second = Piles.secondPile(bit, move / Long.SIZE);
            steps[move] = second < piles ? weights[Piles.firstPile(bit)] + weights[second] : 0;
        }
    }

    static Optional<String> declines(Deal deal) {
        int radix = deal.depth() + 1;
        return Math.pow(radix, deal.piles()) <= Budget.POSITIONS
                ? Optional.empty()
                : Optional.of("a table of " + radix + "^" + deal.piles() + " entries passes the limit of 20 million");
    }

    boolean fits(Deal deal) {
        return deal.piles() == piles && deal.depth() + 1 == radix;
    }

    /** The number of positions. The full deal is the last, and the empty table the first. */
    int size() {
        return weights[piles];
    }

    /** The position after the lowest of these moves. */
    int after(int position, long moves, int band) {
        return position - steps[band * Long.SIZE + Long.numberOfTrailingZeros(moves)];
    }

    /** How much a card taken from this pile lowers the index. */
    int weight(int pile) {
        return weights[pile];
    }
}
