package solitairebench.pebble.solvers;

import static solitairebench.pebble.solvers.Shape.anyOf;
import static solitairebench.pebble.solvers.Shape.row;

/**
 * The pieces that a board is cut into, with {@code 1} for a pebble. A piece's cost is the pebbles that it leaves, and
 * the cheapest cover of a board is its answer. {@code docs/strategies.md} says why, and {@code CoverProofTest} proves
 * it.
 */
final class Pieces {
    /** Moore and Eppstein's rows, other than a lone pebble, that reduce to one pebble without an outside cavity. */
    static final Shape CORE = anyOf(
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
    private static final Shape LEANING_PAIRS = row("").repeat("11", 1);

    static final Shape ANY = anyOf(
            row("0"),
            row("1").costing(1),
            row("011").costing(1).then(LEANING_PAIRS),
            LEANING_PAIRS.then("110").costing(1),
            LEANING_PAIRS.then(CORE).costing(1).then(LEANING_PAIRS));

    private Pieces() {}
}
