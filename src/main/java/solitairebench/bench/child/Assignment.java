package solitairebench.bench.child;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;

/**
 * A cell, as a child JVM needs to know it.
 *
 * @param inputs the file of {@link #encode}d batches
 */
public record Assignment(String puzzle, String workload, String inputs, Origin origin, String strategy, int threads)
        implements Serializable {

    /** A batch a line, with its inputs split by tabs. */
    public static <I> String encode(List<List<I>> batches) {
        return batches.stream()
                .map(batch -> batch.stream().map(Object::toString).collect(Collectors.joining("\t", "", "\n")))
                .collect(Collectors.joining());
    }

    <I> List<List<I>> batches(Suite<I> suite) {
        try (Stream<String> lines = Files.lines(Path.of(inputs))) {
            return lines.map(line -> Arrays.stream(line.split("\t", -1))
                            .map(suite.puzzle()::parse)
                            .toList())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    <I> Strategy<I> load(Suite<I> suite) {
        return Subject.of(suite, origin, strategy).load();
    }

    /** Reads the inputs now, and leaves all of the strategy's own work to the supplier. */
    Supplier<Operations<?>> prepare() {
        return prepare(Suite.named(puzzle));
    }

    private <I> Supplier<Operations<?>> prepare(Suite<I> suite) {
        return Subject.of(suite, origin, strategy).prepare(batches(suite), threads);
    }
}
