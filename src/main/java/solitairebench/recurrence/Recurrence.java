package solitairebench.recurrence;

import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/**
 * A search with one plain recursive method, which is marked {@link Memo}. The class is a right but slow program as it
 * stands. For each layout of the memo, the suite writes a subclass that overrides that method.
 *
 * @param <I> one input
 */
public interface Recurrence<I> {
    /** By name, how to make one input. The same {@link Random} must give the same input. */
    Map<String, Function<Random, I>> workloads();

    /** Takes up an input. */
    void load(I input);

    /** For each parameter of the {@link Memo} method, how many values it can have on this input, counting from 0. */
    long[] sizes();

    /** The answer for this input, which calls the {@link Memo} method. */
    Number answer();
}
