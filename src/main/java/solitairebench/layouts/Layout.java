package solitairebench.layouts;

import java.util.Locale;

/** The ways to keep a recurrence's results. Each has a template under its id. */
enum Layout {
    BOXED_MAP("BoxedMap", "Recursion, with a new HashMap of boxed keys and values"),
    NESTED_ARRAY("NestedArray", "Recursion, with solved positions in nested arrays"),
    PACKED_ARRAY("PackedArray", "Recursion, with solved positions in one flat array"),
    HASH_MEMO("HashMemo", "Recursion, with solved positions in a hash map of primitives"),
    BOTTOM_UP("BottomUp", "No recursion: loops over every position"),
    FORK_JOIN("ForkJoin", "No recursion: every position, with the work split over all cores");

    /** What follows the name of the user's class. */
    final String suffix;

    final String description;

    Layout(String suffix, String description) {
        this.suffix = suffix;
        this.description = description;
    }

    String id() {
        return idOf(suffix);
    }

    /** {@code TwoRows} is {@code two-rows}. */
    static String idOf(String className) {
        return className.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    boolean isMap() {
        return this == BOXED_MAP || this == HASH_MEMO;
    }

    boolean fillsTable() {
        return this == BOTTOM_UP || this == FORK_JOIN;
    }
}
