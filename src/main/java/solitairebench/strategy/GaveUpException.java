package solitairebench.strategy;

import java.util.Locale;

/** A search outgrew its budget of positions or the heap. */
public final class GaveUpException extends RuntimeException {
    /** The budget of a built-in search, and the most entries of its table. */
    public static final int MOST_POSITIONS = 20_000_000;

    private static final long serialVersionUID = 1;

    public GaveUpException(String reason) {
        super(reason);
    }

    /** Makes the exception of a search that has passed its budget. */
    public static GaveUpException past(int positions) {
        return new GaveUpException(
                String.format(Locale.ROOT, "the search passes its budget of %,d positions", positions));
    }
}
