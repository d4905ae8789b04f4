package solitairebench.bench.plan;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import solitairebench.bench.child.CellSpec;
import solitairebench.bench.child.Origin;
import solitairebench.results.RunInfo;
import solitairebench.text.Messages;

/**
 * A workload as its rival cells meet it.
 *
 * @param folder holds its inputs, in the order that every cell takes them, and their answers
 * @param searched the leading batches that the plain search has answered
 * @param hardest the operation that reaches the most positions
 * @param deepest the one that has the most calls open at once
 * @param weights the size of each operation over the workload's mean; empty if every prefix of them is typical
 */
public record PreparedWorkload(
        RunInfo.WorkloadInfo info, String folder, int searched, int hardest, int deepest, List<Double> weights)
        implements Serializable {
    /** How many operations of mean size so many are worth, which a fork ran after {@code done} others. */
    public double work(long done, long count) {
        return weights.isEmpty() ? count : worthOfFirst(done + count) - worthOfFirst(done);
    }

    private double worthOfFirst(long count) {
        return IntStream.range(0, weights.size())
                .mapToDouble(
                        place -> weights.get(place) * Math.floorDiv(count - place - 1 + weights.size(), weights.size()))
                .sum();
    }

    CellSpec assignment(Origin origin, String strategy, int threads, boolean countsSetUp) {
        return new CellSpec(
                info.puzzle(),
                info.name(),
                folder,
                info.batchSize(),
                searched,
                hardest,
                origin,
                strategy,
                threads,
                countsSetUp);
    }

    /** Whether its inputs are those of {@code --input}, which no file of the run may hold. */
    public boolean isPrivate() {
        return info.name().equals(RunInfo.INPUT_WORKLOAD) && !info.isOfARecurrence();
    }

    /** Returns where an input stands in the user's file. */
    public Optional<String> placeOf(String input) {
        return Messages.read(placesIn(Path.of(folder)), Map.class).map(places -> (String) places.get(input));
    }

    static Path placesIn(Path folder) {
        return folder.resolve("input.places");
    }
}
