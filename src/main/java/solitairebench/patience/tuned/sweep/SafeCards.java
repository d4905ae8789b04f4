package solitairebench.patience.tuned.sweep;

import solitairebench.patience.Deal;

/**
 * Finds a lower part of each pile such that the game is certainly won once only these cards are left.
 *
 * <p>Say that one rank <em>covers</em> another if one of its cards lies on one of the other's. If covering has no cycle
 * among the cards left, some rank is covered by none, so its two or four cards are all exposed and there is a move.
 * Taking cards creates no cycle, so there is a move until the table is clear, whatever the player picks.
 */
final class SafeCards {
    private static final long EACH_ROW = 0x0001000100010001L;

    /** A 16 by 16 bit matrix, four rows to a word: row r holds r and all that it covers, directly or not. */
    private final long[] covers = new long[4];

    /** Adds cards greedily from the bottom row up, leaving out any that would close a cycle and all above it. */
    long findUnsafe(Deal deal, CardBits cards) {
        for (int word = 0; word < covers.length; word++) {
            covers[word] = 0x0008000400020001L << (4 * word);
        }
        int depth = deal.depth();
        long safe = cards.bottoms;
        for (int row = 1; row < depth; row++) {
            // The mask keeps the JIT from unrolling a loop that is too short to gain from it.
            for (int pile = 0; pile < deal.piles(); pile = (pile + 1) & 31) {
                int upper = cards.cardAt[pile * depth + row];
                int lower = cards.cardAt[pile * depth + row - 1];
                long beneath = coveredBy(lower & 15);
                // A bit rather than a branch, which would be mispredicted half the time.
                long added = (safe >>> lower) & ~(beneath >>> (upper & 15)) & 1;
                safe |= added << upper;
                cover(upper & 15, beneath & -added);
            }
        }
        return ~safe;
    }

    private long coveredBy(int rank) {
        return (covers[rank >> 2] >>> (16 * (rank & 3))) & 0xFFFF;
    }

    /** Adds {@code beneath} to every row that holds {@code rank}. */
    private void cover(int rank, long beneath) {
        for (int word = 0; word < 4; word++) {
            covers[word] |= ((covers[word] >>> rank) & EACH_ROW) * beneath;
        }
    }
}
