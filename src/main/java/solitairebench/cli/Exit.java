package solitairebench.cli;

/** The exit codes. */
final class Exit {
    static final int OK = 0;

    /** A failed check, a regression, or nothing fits. */
    static final int FAILED = 1;

    static final int BAD_INPUT = 2;

    private Exit() {}

    static int of(boolean failed, boolean badInput) {
        return badInput ? BAD_INPUT : failed ? FAILED : OK;
    }
}
