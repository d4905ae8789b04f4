package solitairebench.strategy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded family of inputs. Internal.
 *
 * @param operations how many distinct operations a benchmark cycles through
 * @param batchSize the inputs in one operation
 * @param source makes an endless stream of inputs; {@link Random} gives the same on every JDK
 * @param scaleOnly whether only the scale study runs it, unless it is asked for by name
 * @param threads for a study of thread counts, the count; otherwise 0
 * @param axes where it stands in the scale studies, by axis name
 */
public record Workload<I>(
        String name,
        String description,
        int operations,
        int batchSize,
        Function<Random, Supplier<I>> source,
        boolean scaleOnly,
        int threads,
        Map<String, Integer> axes) {

    public static final long DEFAULT_SEED = 2005;

    public static <I> Workload<I> of(
            String name, String description, int operations, int batchSize, Function<Random, Supplier<I>> source) {
        return new Workload<>(name, description, operations, batchSize, source, false, 0, Map.of());
    }

    public Workload<I> at(String axis, int value) {
        Map<String, Integer> extended = new TreeMap<>(axes);
        extended.put(axis, value);
        return new Workload<>(name, description, operations, batchSize, source, scaleOnly, threads, extended);
    }

    public Workload<I> forScaleOnly() {
        return new Workload<>(name, description, operations, batchSize, source, true, threads, axes);
    }

    /** These inputs on 1, 2, 4, ... threads, up to the cores present. */
    public List<Workload<I>> byThreadCount() {
        int cores = Runtime.getRuntime().availableProcessors();
        return IntStream.rangeClosed(1, cores)
                .filter(count -> Integer.bitCount(count) == 1 || count == cores)
                .mapToObj(count -> new Workload<>(
                        name + "-threads-" + count,
                        name + ", with the thread count set to " + count,
                        operations,
                        batchSize,
                        source,
                        true,
                        count,
                        Map.of("threads", count)))
                .toList();
    }

    public Supplier<I> inputs(long seed) {
        return source.apply(new Random(seed));
    }

    public List<List<I>> batches(long seed) {
        Supplier<I> inputs = inputs(seed);
        return Stream.generate(() -> Stream.generate(inputs).limit(batchSize).toList())
                .limit(operations)
                .toList();
    }
}
