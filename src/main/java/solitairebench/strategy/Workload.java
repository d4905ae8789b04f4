package solitairebench.strategy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A seeded family of inputs. Internal.
 *
 * @param operations how many distinct operations a benchmark cycles through
 * @param batchSize the inputs in one operation
 * @param source makes an endless stream of inputs; {@link Random} gives the same on every JDK
 * @param axes where it stands in the scale studies, by axis name
 */
public record Workload<I>(
        String name,
        String description,
        int operations,
        int batchSize,
        Function<Random, Supplier<I>> source,
        Set<WorkloadRole> roles,
        Map<String, Integer> axes) {
    public static final long DEFAULT_SEED = 2005;

    public static <I> Workload<I> of(
            String name, String description, int operations, int batchSize, Function<Random, Supplier<I>> source) {
        return new Workload<>(name, description, operations, batchSize, source, Set.of(), Map.of());
    }

    public Workload<I> at(String axis, int value) {
        Map<String, Integer> extended = new TreeMap<>(axes);
        extended.put(axis, value);
        return new Workload<>(name, description, operations, batchSize, source, roles, extended);
    }

    public Workload<I> as(WorkloadRole... wanted) {
        return new Workload<>(name, description, operations, batchSize, source, Set.of(wanted), axes);
    }

    public boolean is(WorkloadRole role) {
        return roles.contains(role);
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
