package solitairebench.recurrence;

import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/**
 * Makes inputs for a class with a {@link Memo} method, and calls it on them. That may be this class or another.
 *
 * @param <I> one input
 */
public interface Recurrence<I> {
    /** Returns, by the name of each workload, how to make one of its inputs. The same {@link Random} must give the same input. */
    Map<String, Function<Random, I>> workloads();

    /** Takes up an input. */
    void load(I input);

    /**
     * Instead of {@link Ranges}, in the marked class itself: for each parameter of the {@link Memo} method, how many values it
     * can have on this input, counting from 0.
     */
    default long[] sizes() {
        return new long[0];
    }

    /** The answer for this input, which calls the {@link Memo} method. */
    Number answer();
}
