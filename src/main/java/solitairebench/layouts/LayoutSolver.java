package solitairebench.layouts;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicLong;
import solitairebench.recurrence.Recurrence;
import solitairebench.search.Budget;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.GaveUpException;

/** A subclass of a recurrence, as the harness drives any solver. Written and handmade ones are timed through it alike. */
record LayoutSolver(Recurrence<Object> layout) implements ExactSolver<Case> {
    @Override
    public Number solveExactly(Case input) {
        try {
            layout.load(input.input());
            return plain(layout.answer());
        } catch (StackOverflowError e) {
            throw new GaveUpException("the recursion outgrows the stack; raise -Xss");
        } catch (OutOfMemoryError e) {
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
