package solitairebench.strategy;

/** A search outgrew its budget of positions or the heap. */
public final class GaveUpException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public GaveUpException(String reason) {
        super(reason);
    }
}
