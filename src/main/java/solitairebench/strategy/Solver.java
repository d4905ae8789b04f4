package solitairebench.strategy;

/**
 * Solves one input after another, on one thread at a time.
 *
 * @param <I> the puzzle's input
 */
@FunctionalInterface
public interface Solver<I> extends AutoCloseable {
    /**
     * The answer: a probability in Double Patience, a whole number of pebbles in Pebble Solitaire.
     *
     * @throws IllegalArgumentException from a built-in solver, if its strategy declines the input
     * @throws GaveUpException if the search outgrows its budget; the solver stays usable
     */
    double solve(I input);

    /** Forgets every answer kept from earlier inputs. Each timed operation begins with this call. */
    default void reset() {}

    /** Stops any threads that the solver owns. */
    @Override
    default void close() {}
}
