package solitairebench.patience.tuned;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.stream.IntStream;
import solitairebench.patience.Deal;
import solitairebench.patience.Moves;
import solitairebench.strategy.GaveUpException;

/** Recognises a hopeless search in milliseconds, where using up the budget would take a minute. */
public final class SearchSize {

    private SearchSize() {}

    /**
     * The even and the odd piles can be played as two separate games, and every combination of their positions is
     * reachable in the whole game. So the product of their sizes is a lower bound.
     */
    public static void requireHope(Deal deal, int budget) {
        if (Moves.tableSize(deal) <= budget) {
            return;
        }
        int enough = 16 * (int) Math.sqrt(budget);
        if (count(everyOtherPile(deal, 0), enough) * count(everyOtherPile(deal, 1), enough) > budget) {
            throw GaveUpException.past(budget);
        }
    }

    private static Deal everyOtherPile(Deal deal, int first) {
        int[] ranks = IntStream.iterate(first, pile -> pile < deal.piles(), pile -> pile + 2)
                .flatMap(pile -> IntStream.range(0, deal.depth()).map(row -> deal.rank(pile, row)))
                .toArray();
        return Deal.ofRanks(ranks.length / deal.depth(), deal.depth(), ranks);
    }

    private static long count(Deal deal, int enough) {
        var moves = new Moves();
        var reached = new LongOpenHashSet();
        visit(moves, moves.start(deal), reached, enough);
        return reached.size();
    }

    private static void visit(Moves moves, long position, LongOpenHashSet reached, int enough) {
        if (reached.size() < enough && reached.add(position)) {
            for (var following = moves.after(position); following.hasNext(); ) {
                visit(moves, following.next(), reached, enough);
            }
        }
    }
}
