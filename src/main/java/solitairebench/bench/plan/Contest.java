package solitairebench.bench.plan;

import java.io.Serializable;
import solitairebench.bench.child.Assignment;
import solitairebench.bench.child.Origin;
import solitairebench.results.RunInfo;

/**
 * A workload as its rival cells meet it.
 *
 * @param folder holds its inputs, in the order that every cell takes them, and their answers
 * @param searched the leading batches that the plain search has answered
 * @param hardest the operation that reaches the most positions
 * @param deepest the one that has the most calls open at once
 */
public record Contest(RunInfo.WorkloadInfo info, String folder, int searched, int hardest, int deepest)
        implements Serializable {
    Assignment assignment(Origin origin, String strategy, int threads, boolean countsSetUp) {
        return new Assignment(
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
}
