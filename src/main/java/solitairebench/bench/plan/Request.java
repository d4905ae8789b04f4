package solitairebench.bench.plan;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.UsersFiles;
import solitairebench.results.RunInfo;
import solitairebench.suite.Suite;

/**
 * What the user asked {@code bench} for. An empty list of names means all.
 *
 * @param recurrence the user's own search, which is measured instead of the {@code suites}
 * @param threads the numbers of threads for the parallel strategies
 * @param input the user's own inputs, for the one suite
 * @param out the run folder; by default a new one under {@code results}
 * @param jvms each {@code LABEL=SPEC}
 * @param against the earlier plug-in or jar
 * @param threshold the smallest change against it that matters, as a share
 * @param time how long the run may take, instead of what the preset gives
 * @param repeatable the options that would set the same cells up again; null if they must not be published
 * @param commandLine the main class that runs {@code solve}
 */
public record Request(
        Preset preset,
        List<Suite<?>> suites,
        UsersFiles recurrence,
        List<String> strategies,
        List<String> workloads,
        List<Integer> threads,
        @Nullable Path input,
        long seed,
        @Nullable Path out,
        List<Path> plugins,
        List<String> jvms,
        @Nullable Path against,
        double threshold,
        boolean allowMissing,
        @Nullable Duration time,
        boolean sequential,
        boolean profile,
        List<String> jmhOptions,
        @Nullable List<String> repeatable,
        Class<?> commandLine) {

    public boolean isOfARecurrence() {
        return !recurrence.isEmpty();
    }

    /** What to record of {@code --against}, if it was given. */
    public RunInfo.@Nullable Against describeAgainst() {
        if (against == null) {
            return null;
        }
        Stream<Path> recent = plugins.isEmpty()
                ? Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(Path::of)
                : plugins.stream();
        boolean identical = recent.anyMatch(file -> isCopy(file, against));
        return new RunInfo.Against(String.valueOf(against.getFileName()), threshold, identical);
    }

    private static boolean isCopy(Path file, Path other) {
        try {
            return Files.mismatch(file, other) < 0;
        } catch (IOException notTwoFiles) {
            return false;
        }
    }
}
