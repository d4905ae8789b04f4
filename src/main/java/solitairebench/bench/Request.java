package solitairebench.bench;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solitairebench.suite.Suite;

/**
 * What the user asked {@code bench} for. An empty list of names means all.
 *
 * @param input the user's own inputs, for the one suite
 * @param out the run folder; by default a new one under {@code results}
 */
public record Request(
        Preset preset,
        List<Suite<?>> suites,
        List<String> strategies,
        List<String> workloads,
        @Nullable Path input,
        long seed,
        @Nullable Path out,
        List<Path> plugins,
        List<String> jmhOptions) {

    public static final String INPUT_WORKLOAD = "input";
}
