package solitairebench.bench.plan;

import java.nio.file.Path;
import java.util.List;
import solitairebench.bench.child.Assignment;
import solitairebench.results.RunInfo;

/**
 * A workload as its rival cells meet it. The answers and the hardest operation are as in {@link Assignment}.
 *
 * @param file the inputs, in the order that every cell takes them
 */
public record Contest(RunInfo.WorkloadInfo info, Path file, List<Double> answers, int hardest) {}
