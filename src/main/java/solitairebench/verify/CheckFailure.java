package solitairebench.verify;

import solitairebench.text.Printable;

/** A strategy answered wrongly, threw or hung. */
public final class CheckFailure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_INPUT_SHOWN = 800;

    public CheckFailure(String message) {
        super(message);
    }

    public CheckFailure(String cause, Object input) {
        this(cause + " on: " + Printable.shortened(input.toString(), LONGEST_INPUT_SHOWN));
    }
}
