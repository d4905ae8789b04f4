package solitairebench.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import solitairebench.text.BadInputException;

/** Finds the run to take advice from. */
public final class RunFinder {
    private static final String REFERENCE = "reference";

    private record Found(Path folder, RunInfo info) {}

    private RunFinder() {}

    /** Of the complete runs that are {@code useful} and no smoke runs, the user's newest, or else the reference. */
    public static Optional<Path> newest(Path results, Predicate<RunInfo> useful) {
        if (!Files.isDirectory(results)) {
            return Optional.empty();
        }
        try (Stream<Path> folders = Files.list(results)) {
            return folders.flatMap(RunFinder::readable)
                    .filter(run -> run.info.complete() && !run.info.preset().equals(RunInfo.SMOKE))
                    .filter(run -> useful.test(run.info))
                    .max(Comparator.<Found, Boolean>comparing(run -> !run.folder.endsWith(REFERENCE))
                            .thenComparing(run -> run.info.started())
                            .thenComparing(Found::folder))
                    .map(Found::folder);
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
