package solitairebench.layouts;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/** The plain search's results by their numbers. Neighbours share a page, or a large search would wait on memory for a minute. */
final class Solved {
    private static final int PAGE = 16;

    private final Long2ObjectOpenHashMap<@Nullable Object[]> pages = new Long2ObjectOpenHashMap<>();

    /** The page that has a number's entry at {@link #placeOf}. */
    @Nullable
    Object[] pageOf(long number) {
        return pages.computeIfAbsent(number / PAGE, unseen -> new Object[PAGE]);
    }

    static int placeOf(long number) {
        return (int) (number % PAGE);
    }
}
