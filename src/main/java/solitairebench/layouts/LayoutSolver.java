package solitairebench.layouts;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.studying.Driver;
import solitairebench.layouts.studying.SeededInput;
import solitairebench.recurrence.Lifetime;
import solitairebench.recurrence.Recurrence;
import solitairebench.search.Budget;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.GaveUpException;

/** A version of the user's class, or a subclass of their recurrence, as the harness drives any solver. Written and handmade ones are timed through it alike. */
final class LayoutSolver implements ExactSolver<SeededInput> {
    private final Driver user;
    private final Supplier<Recurrence<Object>> factory;
    private @Nullable Recurrence<Object> layout;

    LayoutSolver(Driver user, Supplier<Recurrence<Object>> factory) {
        this.user = user;
        this.factory = factory;
    }

    @Override
    public Number solveExactly(SeededInput input) {
        try {
            // A memo in a field would carry results from one operation to the next.
            if (layout == null || user.code.lifetime() == Lifetime.OBJECT) {
                layout = factory.get();
            }
            return Driver.answerOf(layout, user.inputOf(input));
        } catch (StackOverflowError e) {
            throw new GaveUpException("the recursion outgrows the stack; raise -Xss");
        } catch (OutOfMemoryError e) {
            // The layout's memo may fill the heap so that not even a message fits.
            layout = null;
            throw Budget.heapTooSmall();
        }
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
