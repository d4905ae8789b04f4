package solitairebench.verify;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleFunction;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;

/** What the checks need to know of a search's right answers. What has a default adds checks, where a search has it. */
public interface Oracle<I> {
    /** An input with the text that the judge expects for it, and the name of the set that it is from. */
    record KnownCase<I>(String source, I input, String answer, DoubleFunction<String> format) {}

    /** A plain search, whose memo lasts as long as it does. */
    interface Reference<I> {
        /** Returns nothing where the search cannot finish. */
        Optional<? extends Number> answer(I input);

        /** The positions reached so far. */
        int positions();
    }

    Reference<I> newReference();

    /** Inputs whose answers {@link #exactAnswer} can find, smallest first. */
    List<I> samples(Random random);

    /** A random input that any solver finishes soon, or one that is {@code smaller} by so many piles or cavities. */
    I typical(Random random, int smaller);

    /** The sizes that {@link #typical} has: from 0 to one less than this many smaller. */
    default int typicalSizes() {
        return 1;
    }

    default Number exactAnswer(I input) {
        return newReference().answer(input).orElseThrow();
    }

    /** The stack that a solver may need, or 0 for the usual one. */
    default long stackBytes() {
        return 0;
    }

    default List<KnownCase<I>> knownCases() {
        return List.of();
    }

    /** Small inputs of many shapes, among them shapes that a solver could take for one another. */
    default List<I> lookAlikes(Random random) {
        return List.of();
    }

    /** A different input with the same answer. */
    default I disguise(I input, Random random) {
        return input;
    }

    /** Inputs one step smaller, for shrinking a failure. */
    default List<I> smaller(I input) {
        return List.of();
    }

    /** Inputs beyond any search, for {@link #brokenRule}. */
    default List<I> largeSamples(Random random) {
        return List.of();
    }

    /** Checks a rule that needs no reference, and says how the solver broke it. */
    default Optional<String> brokenRule(Solver<I> solver, I input) {
        return Optional.empty();
    }

    /** Returns the inputs that a run would time, if the samples may leave some of them out. */
    default List<I> timedInputs() {
        return List.of();
    }

    /** Whether a strategy is known to keep nothing from one input to the next, so that it need not be timed to see. */
    default boolean isKnownToForget(Strategy<I> strategy) {
        return false;
    }
}
