package solitairebench.report.document;

import java.util.Locale;

/** The forms that a command can print. */
public enum Format {
    TEXT,
    MARKDOWN,
    CSV,
    JSON;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
