package solitairebench.layouts.description;

import java.util.Locale;

/** The ways to keep a recurrence's results. */
public enum Layout {
    BOXED_MAP("Recursion, with a new HashMap of boxed keys and values"),
    NESTED_ARRAY("Recursion, with solved positions in nested arrays"),
    PACKED_ARRAY("Recursion, with solved positions in one flat array"),
    HASH_MEMO("Recursion, with solved positions in a hash map of primitives"),
    BOTTOM_UP("No recursion: loops over every position"),
    ROLLING("No recursion: loops that keep only the rows which the calls reach back to"),
    FORK_JOIN("No recursion: every position, with the work split over all cores");

    public final String description;

    Layout(String description) {
        this.description = description;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isMap() {
        return this == BOXED_MAP || this == HASH_MEMO;
    }

    public boolean fillsTable() {
        return compareTo(BOTTOM_UP) >= 0;
    }
}
