package solitairebench.layouts;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.recurrence.Recurrence;
import solitairebench.search.Budget;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.GaveUpException;

/** A subclass of a recurrence, as the harness drives any solver. Written and handmade ones are timed through it alike. */
final class LayoutSolver implements ExactSolver<Case> {
    private final UserClass user;
    private final Supplier<Recurrence<Object>> factory;
    private @Nullable Recurrence<Object> layout;

    LayoutSolver(UserClass user, Supplier<Recurrence<Object>> factory) {
        this.user = user;
        this.factory = factory;
    }

    @Override
    public Number solveExactly(Case input) {
        try {
            if (layout == null) {
                layout = factory.get();
            }
            layout.load(user.inputOf(input));
            return plain(layout.answer());
        } catch (StackOverflowError e) {
            throw new GaveUpException("the recursion outgrows the stack; raise -Xss");
        } catch (OutOfMemoryError e) {
            // Its memo may fill the heap so that not even a message fits.
            layout = null;
            throw Budget.heapTooSmall();
        }
    }

    /** As one of the types that {@link Answers} compares, and that every JVM can read. */
    static Number plain(Number answer) {
        requireNonNull(answer, "answer() is null");
        if (answer instanceof Long
                || answer instanceof Integer
                || answer instanceof BigInteger
                || answer instanceof BigDecimal) {
            return answer;
        }
        return answer instanceof AtomicLong whole ? (Number) whole.get() : (Number) answer.doubleValue();
    }

    @Override
    public void close() {
        try {
            if (layout instanceof AutoCloseable withThreads) {
                withThreads.close();
            }
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
