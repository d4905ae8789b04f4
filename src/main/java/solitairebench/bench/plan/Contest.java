package solitairebench.bench.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import solitairebench.results.RunInfo;

/**
 * A workload as its rival cells meet it.
 *
 * @param file the inputs, in the order that every cell takes them
 * @param hardest the index of the operation that reaches the most positions, as far as they were counted
 * @param sample the hardest operation and so many of the first, as {@code solve} reads them
 * @param solveOptions what {@code solve} needs to read that text, and to use the workload's threads
 */
public record Contest(
        RunInfo.WorkloadInfo info,
        Effort effort,
        Path file,
        int hardest,
        IntFunction<String> sample,
        List<String> solveOptions) {}
