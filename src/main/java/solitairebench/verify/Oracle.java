package solitairebench.verify;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import solitairebench.strategy.Solver;

/** What the checks need to know of a puzzle's right answers. */
public interface Oracle<I> {
    /** An input with the text that the judge expects for it, and the name of the set that it is from. */
    record KnownCase<I>(String source, I input, String answer) {}

    /** A plain search, whose memo lasts as long as it does. */
    interface Reference<I> {
        /** Empty where the search cannot finish. */
        OptionalDouble answer(I input);

        /** The positions reached so far. */
        int positions();
    }

    Reference<I> newReference();

    List<KnownCase<I>> knownCases();

    /** Inputs whose answers {@link #exactAnswer} can find, smallest first. */
    List<I> samples(Random random);

    /** Small inputs of many shapes, among them shapes that a solver could take for one another. */
    List<I> lookAlikes(Random random);

    double exactAnswer(I input);

    /** A different input with the same answer. */
    I disguise(I input, Random random);

    /** Inputs one step smaller, for shrinking a failure. */
    List<I> smaller(I input);

    /** A random input that any solver finishes soon, or one that is {@code smaller} by so many piles or cavities. */
    I typical(Random random, int smaller);

    /** The sizes that {@link #typical} has: from 0 to one less than this many smaller. */
    int typicalSizes();

    /** Inputs beyond any search, for {@link #brokenRule}. */
    List<I> largeSamples(Random random);

    /** Checks a rule that needs no reference, and says how the solver broke it. */
    Optional<String> brokenRule(Solver<I> solver, I input);
}
