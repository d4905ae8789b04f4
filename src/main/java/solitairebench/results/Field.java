package solitairebench.results;

/** Checks the values of {@code run.json} as they are read. */
final class Field {
    /** Carries the field's name out through the JSON reader. */
    static final class Invalid extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Invalid(String name) {
            super(name);
        }
    }

    private Field() {}

    static void require(String name, boolean valid) {
        if (!valid) {
            throw new Invalid(name);
        }
    }
}
