package solitairebench.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import solitairebench.text.BadInputException;

/** Finds the run to take advice from. */
public final class RunFinder {
    private static final String REFERENCE = "reference";

    private record Found(Path folder, RunInfo info) {}

    private RunFinder() {}

    /** Finds the user's newest complete run that is {@code useful} and no smoke run, or else a published one. */
    public static Optional<Path> newest(Path results, Predicate<RunInfo> useful) {
        return in(results).stream()
                .filter(run -> useful.test(run.info))
                .max(Comparator.<Found, Boolean>comparing(
                                run -> !run.folder.getFileName().toString().startsWith(REFERENCE))
                        .thenComparing(run -> run.info.started())
                        .thenComparing(Found::folder))
                .map(Found::folder);
    }

    /** What those runs measured. */
    public static Stream<RunInfo.WorkloadInfo> workloads(Path results) {
        return in(results).stream().flatMap(run -> run.info.workloads().stream());
    }

    private static List<Found> in(Path results) {
        try (Stream<Path> folders = Files.isDirectory(results) ? Files.list(results) : Stream.of()) {
            return folders.flatMap(RunFinder::readable)
                    .filter(run -> run.info.complete() && !run.info.preset().equals(RunInfo.SMOKE))
                    .toList();
        } catch (IOException e) {
            throw BadInputException.of(results, e);
        }
    }

    private static Stream<Found> readable(Path folder) {
        try {
            return Stream.of(new Found(folder, new RunFolder(folder).readInfo()));
        } catch (BadInputException notARun) {
            return Stream.of();
        }
    }
}
