package solitairebench.bench.child;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;

/**
 * A cell, as a child JVM needs to know it.
 *
 * @param inputs a file with an input on each line
 * @param answers the sum of the right answers in each of the leading batches, as far as a plain search found them
 * @param hardest the operation that reaches the most positions
 */
public record Assignment(
        String puzzle,
        String workload,
        String inputs,
        int batchSize,
        List<Double> answers,
        int hardest,
        Origin origin,
        String strategy,
        int threads)
        implements Serializable {

    /** Reads the batches with the wanted indices. */
    <I> List<List<I>> batches(Suite<I> suite, IntPredicate wanted) {
        List<List<I>> batches = new ArrayList<>();
        try (BufferedReader lines = Files.newBufferedReader(Path.of(inputs))) {
            int count = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), count++) {
                if (wanted.test(count / batchSize)) {
                    if (count % batchSize == 0) {
                        batches.add(new ArrayList<>(batchSize));
                    }
                    batches.get(batches.size() - 1).add(suite.puzzle().parse(line));
                }
            }
            return batches;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    <I> Strategy<I> load(Suite<I> suite) {
        return Subject.of(suite, origin, strategy).load();
    }

    /** Reads the inputs now, and leaves all of the strategy's own work to the supplier. */
    Supplier<Operations<?>> prepare(IntPredicate wanted) {
        return prepare(Suite.named(puzzle), wanted);
    }

    private <I> Supplier<Operations<?>> prepare(Suite<I> suite, IntPredicate wanted) {
        double[] known = IntStream.range(0, answers.size())
                .filter(wanted)
                .mapToDouble(answers::get)
                .toArray();
        return Subject.of(suite, origin, strategy).prepare(batches(suite, wanted), known, threads);
    }

    /** The same inputs, for a solver that does nothing. */
    public Assignment idle() {
        return new Assignment(puzzle, workload, inputs, batchSize, List.of(), hardest, Origin.IDLE, "", 1);
    }
}
