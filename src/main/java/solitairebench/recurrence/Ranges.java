package solitairebench.recurrence;

/**
 * Says which values the key of a {@link Memo} method takes, so that its memo can be an array or a table. It stands as a
 * statement where you would make the memo, which starts afresh there. In the plain class it does nothing.
 *
 * <pre>{@code
 * Ranges.of(0, text.length()).and(0, pattern.length());
 * return matches(text, pattern, 0, 0);
 * }</pre>
 *
 * <p>There is a range for each whole-number or {@code char} parameter of the key, in their order, with both ends included.
 * A parameter that the recursion only hands on is no part of the key. Only a base case may lie outside the ranges.
 */
public final class Ranges {
    private static final Ranges ANY = new Ranges();

    private Ranges() {}

    /** The range of the first parameter. */
    public static Ranges of(long first, long last) {
        return ANY;
    }

    /** The range of the next parameter. */
    public Ranges and(long first, long last) {
        return this;
    }
}
