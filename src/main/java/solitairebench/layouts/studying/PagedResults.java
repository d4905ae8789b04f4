package solitairebench.layouts.studying;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The plain search's results. Neighbours share a page, or a large search would wait on memory for a minute. */
final class PagedResults {
    private static final int PAGE = 16;

    private final Long2ObjectOpenHashMap<@Nullable Object[]> pages = new Long2ObjectOpenHashMap<>();
    private final Map<Object, @Nullable Object[]> others = new HashMap<>();

    /** The parts of a position side by side in a long, or -1 if they do not fit. */
    static long numberOf(Object position) {
        if (!(position instanceof long[] parts)) {
            return -1;
        }
        int bits = (Long.SIZE - 2) / Math.max(1, parts.length);
        long number = 0;
        for (long part : parts) {
            long raised = part + (1L << bits) / 2;
            if (raised >>> bits != 0) {
                return -1;
            }
            number = number << bits | raised;
        }
        return number;
    }

    /** The page that has a position's entry at {@link #placeOf} its number. */
    @Nullable
    Object[] pageOf(Object position, long number) {
        return number >= 0
                ? pages.computeIfAbsent(number / PAGE, unseen -> new Object[PAGE])
                : others.computeIfAbsent(keyOf(position), unseen -> new Object[1]);
    }

    /** Returns a position's entry, without making a page for it. */
    @Nullable
    Object peek(Object position, long number) {
        @Nullable Object[] page = number >= 0 ? pages.get(number / PAGE) : others.get(keyOf(position));
        return page == null ? null : page[placeOf(number)];
    }

    static int placeOf(long number) {
        return (int) (Math.max(0, number) % PAGE);
    }

    static List<?> keyOf(Object position) {
        return position instanceof long[] parts ? LongArrayList.wrap(parts) : Arrays.asList((Object[]) position);
    }
}
