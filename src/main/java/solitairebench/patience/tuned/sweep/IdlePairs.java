package solitairebench.patience.tuned.sweep;

/**
 * Leaves on the table the last pair of a rank if both its cards are the bottoms of piles.
 *
 * <p>Such a pair uncovers nothing and can be taken at any later time. Whether it lies there changes neither the other
 * moves nor their odds against each other, so the search need not branch on it. While the rank's other two cards are
 * still there it does matter, because taking it then decides how the rank is paired.
 *
 * <p>A pair of bottoms stays open until its twin, the other pair of its pairing, is taken. So it is idle exactly when
 * it is not open.
 */
final class IdlePairs {
    private IdlePairs() {}

    /** The moves, of the first ten ranks, that can become idle. */
    static long find(CardBits cards, long open) {
        return MoveWords.among(MoveWords.positionOf(cards.bottoms)) & open;
    }

    /** Amends a {@link MoveTable} in which every move keeps these pairs open, so that their twins do not. */
    static void endWithTwins(long[] words, int table, long pairs) {
        for (long left = pairs; left != 0; left &= left - 1) {
            words[table + MoveTable.KEEPS_OPEN + MoveWords.twinOf(Long.numberOfTrailingZeros(left))] ^=
                    Long.lowestOneBit(left);
        }
    }

    /** The player's choices that count: all of a position's moves but the idle ones. */
    static long choices(long position, long open, long pairs) {
        return MoveWords.among(position) & (open | ~pairs);
    }
}
