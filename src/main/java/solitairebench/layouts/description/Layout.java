package solitairebench.layouts.description;

import java.util.Locale;

/** The ways to keep a recurrence's results. */
public enum Layout {
    BOXED_MAP("Recursion, with a new HashMap of boxed keys and values", Cost.OF_A_MAP),
    NESTED_ARRAY("Recursion, with solved positions in nested arrays", Cost.OF_AN_ARRAY),
    PACKED_ARRAY("Recursion, with solved positions in one flat array", Cost.OF_AN_ARRAY),
    HASH_MEMO("Recursion, with solved positions in a hash map of primitives", Cost.OF_A_MAP),
    BOTTOM_UP("No recursion: loops over every position", Cost.OF_A_TABLE.formatted("keeps")),
    ROLLING(
            "No recursion: loops that keep only the rows which the calls reach back to",
            Cost.OF_A_TABLE.formatted("keeps the last rows of")),
    FORK_JOIN("No recursion: every position, with the work split over all cores", Cost.OF_A_TABLE.formatted("keeps"));

    private static final class Cost {
        static final String OF_A_MAP =
                "It takes any input, and costs memory for each position that the search reaches.";
        static final String OF_AN_ARRAY =
                "It costs memory for every position within the ranges, and throws if that cannot be had.";
        static final String OF_A_TABLE =
                "It solves every position within the ranges and %s that table, and it throws if the memory cannot be had,"
                        + " if your method throws at any position, or if a call that is no base case leaves the ranges or comes before its turn.";
    }

    public final String description;

    /** One sentence on what its file costs, and when it throws. */
    public final String cost;

    Layout(String description, String cost) {
        this.description = description;
        this.cost = cost;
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
