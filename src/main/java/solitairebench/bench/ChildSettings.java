package solitairebench.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;

/** How the launcher tells a fork or a probe its inputs and threads, which are not JMH parameters. */
final class ChildSettings {
    static final String PREFIX = "-Dsolitairebench.";

    private ChildSettings() {}

    static List<String> flags(Path inputs, int threads) {
        return List.of(PREFIX + "inputs=" + inputs, PREFIX + "threads=" + threads);
    }

    /** A batch a line, with its inputs split by tabs. */
    static <I> String encode(List<List<I>> batches) {
        return batches.stream()
                .map(batch -> batch.stream().map(Object::toString).collect(Collectors.joining("\t", "", "\n")))
                .collect(Collectors.joining());
    }

    /** The launcher's inputs or, under plain JMH, the named workload with the default seed. */
    static <I> List<List<I>> batches(Suite<I> suite, String workload) {
        String file = System.getProperty("solitairebench.inputs");
        if (file == null) {
            return suite.workload(workload).batches(Workload.DEFAULT_SEED);
        }
        try (Stream<String> lines = Files.lines(Path.of(file))) {
            return lines.map(line -> Arrays.stream(line.split("\t", -1))
                            .map(suite.puzzle()::parse)
                            .toList())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int threads() {
        return Integer.getInteger("solitairebench.threads", Runtime.getRuntime().availableProcessors());
    }
}
