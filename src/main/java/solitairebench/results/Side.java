package solitairebench.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Which code a result is of, where old is set against new. */
public enum Side {
    NONE,
    OLD,
    NEW;

    /** Returns the side's name as the files spell it. */
    @JsonValue
    public String label() {
        return this == NONE ? "" : name().toLowerCase(Locale.ROOT);
    }
}
