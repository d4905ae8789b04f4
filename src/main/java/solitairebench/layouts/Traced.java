package solitairebench.layouts;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A subclass of a recurrence that hands each call of its memoised method to a {@link PlainSearch}. */
public interface Traced {
    void sendCallsTo(Function<long[], @Nullable Object> search);

    /** Runs the user's own method. */
    @Nullable
    Object evaluateUnmemoised(long[] arguments);
}
