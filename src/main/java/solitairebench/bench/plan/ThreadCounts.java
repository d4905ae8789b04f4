package solitairebench.bench.plan;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The numbers of threads that a parallel strategy runs on.
 *
 * @param usual the threads of the cell which stands for the strategy: the most that the cores can run, or else the fewest
 */
record ThreadCounts(List<Integer> all, int usual) {
    /** If no count is asked for, a strategy gets all the cores and, in a {@code study}, the powers of two below them. */
    static ThreadCounts of(List<Integer> asked, boolean study, int cores) {
        List<Integer> all = asked.isEmpty()
                ? IntStream.rangeClosed(1, cores)
                        .filter(count -> count == cores || (study && Integer.bitCount(count) == 1))
                        .boxed()
                        .toList()
                : asked.stream().distinct().sorted().toList();
        return new ThreadCounts(
                all,
                all.stream()
                        .filter(count -> count <= cores)
                        .max(Comparator.naturalOrder())
                        .orElse(all.get(0)));
    }
}
