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
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.Findings;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;
import solitairebench.text.Messages;
import solitairebench.verify.Answers;

/**
 * A cell, as a child JVM needs to know it.
 *
 * @param folder where the run keeps each workload's inputs and answers
 * @param searched the leading batches whose answers are those of the plain search
 * @param hardest the operation that reaches the most positions
 * @param countsSetUp whether each operation builds a new solver
 */
public record CellSpec(
        String puzzle,
        String workload,
        String folder,
        int batchSize,
        int searched,
        int hardest,
        Origin origin,
        String strategy,
        int threads,
        boolean countsSetUp)
        implements Serializable {
    /** Returns the file that has a workload's inputs, one on each line. */
    public static Path inputsIn(Path folder, String puzzle, String workload) {
        return folder.resolve(puzzle + "-" + workload + ".inputs");
    }

    /** Returns the file that holds a workload's {@link Answers}. */
    public static Path answersIn(Path folder, String puzzle, String workload) {
        return folder.resolve(puzzle + "-" + workload + ".answers");
    }

    /** What a benchmark's parameters name, from the same code and the same run. */
    CellSpec named(String itsStrategy, String itsWorkload) {
        return new CellSpec(
                puzzle, itsWorkload, folder, batchSize, searched, hardest, origin, itsStrategy, threads, countsSetUp);
    }

    /** Returns a cell with the same inputs and a solver that does nothing. */
    public CellSpec idle() {
        return new CellSpec(puzzle, workload, folder, batchSize, searched, hardest, Origin.IDLE, "", 1, false);
    }

    /** Returns the cell's suite, as the classes of its strategy see it. */
    Suite<?> suite() {
        var suites = new Suites(folder);
        return (origin.kind() == Origin.OriginKind.PLUGIN
                        ? suites.with(Path.of(origin.path()))
                        : suites.running(strategy.isEmpty() ? Findings.PLAIN : strategy))
                .stream()
                        .filter(suite -> suite.puzzle().name().equals(puzzle))
                        .findFirst()
                        .orElseThrow();
    }

    /** Reads the batches with the wanted indices. */
    <I> List<List<I>> batches(Suite<I> suite, IntPredicate wanted) {
        List<List<I>> batches = new ArrayList<>();
        try (BufferedReader lines = Files.newBufferedReader(inputsIn(Path.of(folder), puzzle, workload))) {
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

    Number[][] answers(IntPredicate wanted) {
        Number[][] all = Messages.read(answersIn(Path.of(folder), puzzle, workload), Number[][].class)
                .orElseThrow();
        return IntStream.range(0, all.length)
                .filter(wanted)
                .mapToObj(index -> all[index])
                .toArray(Number[][]::new);
    }

    <I> Strategy<I> load(Suite<I> suite) {
        return StrategyLoader.of(suite, origin, strategy, false).load();
    }

    /** Reads the inputs now, and leaves all of the strategy's own work to the supplier. */
    Supplier<Operations<?>> prepare(IntPredicate wanted) {
        return prepare(suite(), wanted);
    }

    private <I> Supplier<Operations<?>> prepare(Suite<I> suite, IntPredicate wanted) {
        List<List<I>> batches = batches(suite, wanted);
        @Nullable Number[][] answers = origin.equals(Origin.IDLE) ? Answers.unknown(batches) : answers(wanted);
        return StrategyLoader.of(suite, origin, strategy, true).prepare(batches, answers, threads, countsSetUp);
    }
}
