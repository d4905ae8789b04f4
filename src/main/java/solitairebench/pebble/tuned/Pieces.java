package solitairebench.pebble.tuned;

import static solitairebench.pebble.tuned.CostedRegex.anyOf;
import static solitairebench.pebble.tuned.CostedRegex.row;

/**
 * The pieces that a board is cut into, with {@code 1} for a pebble. Such a cut is a cover, and its cost is the pebbles
 * that its pieces leave. The cheapest cover is the board's answer.
 *
 * <p>Each pebble left at the end stands for those that it jumped, which come from one stretch of the row. Moore and
 * Eppstein list such stretches in "One-Dimensional Peg Solitaire, and Duotaire". They are not enough, because a pair
 * can jump into a cavity that its neighbour has just left: {@code 01111} is one piece, and leaves 2.
 *
 * <p>The answer is no higher, since a cover can be played out. Pieces share no cavity, a core's last jump can be aimed
 * to leave both its ends empty, and leaning pairs then jump in turn.
 *
 * <p>It is no lower, since no jump lowers the cheapest cover, which {@code CoverProofTest} proves. So the first board's
 * cover costs no more than the last board's, which costs no more than the pebbles left.
 */
final class Pieces {
    /** Moore and Eppstein's rows, other than a lone pebble, that reduce to one pebble without an outside cavity. */
    static final CostedRegex CORE = anyOf(
            row("11")
                    .repeat("01")
                    .then(anyOf(
                            row("00"),
                            row("0011").repeat("11"),
                            row("11").repeat("11").then("00"),
                            row("").repeat("11").then("1011"),
                            row("1101").repeat("11")))
                    .repeat("10")
                    .then("11"),
            row("11").repeat("01").repeat("11").then("01"),
            row("10").repeat("11").repeat("10").then("11"));

    /** Pairs that jump, one after another, each into the cavity that its neighbour has just left. */
    private static final CostedRegex LEANING_PAIRS = row("").repeat("11", 1);

    static final CostedRegex ANY = anyOf(
            row("0"),
            row("1").costing(1),
            row("011").costing(1).then(LEANING_PAIRS),
            LEANING_PAIRS.then("110").costing(1),
            LEANING_PAIRS.then(CORE).costing(1).then(LEANING_PAIRS));

    private Pieces() {}
}
