package solitairebench.bench.record;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.child.ColdStart;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Plan;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;

/** What has been measured of one cell so far. */
final class Evidence {
    final List<Measured> forks = new ArrayList<>();
    final List<List<RunInfo.ColdPoint>> cold = new ArrayList<>();
    RunInfo.Status status = RunInfo.Status.MEASURED;
    String detail = "";
    ColdStart.@Nullable Survey survey;

    @Nullable
    Long heapBytes;

    CellInfo.@Nullable Profile profile;

    CellInfo describe(Cell cell, Plan plan) {
        boolean plain = plan.jmh().unusual().isEmpty();
        long covered = forks.stream()
                .mapToLong(plan.paired() ? Measured::operations : Measured::longestIteration)
                .max()
                .orElse(0);
        return new CellInfo(
                cell.entrant().puzzle(),
                cell.contest().info().name(),
                cell.entrant().id(),
                cell.threads(),
                status,
                detail,
                plain ? (int) Math.min(cell.contest().info().operations(), covered) : 0,
                survey == null ? null : survey.retainedBytes(),
                survey == null ? null : survey.discardedBytes(),
                List.copyOf(cold),
                cell.entrant().description(),
                cell.jvm().label(),
                cell.side(),
                heapBytes,
                plain ? allocatedBytes() : null,
                plain
                        ? forks.stream()
                                .map(fork -> new CellInfo.Fork(
                                        fork.round(),
                                        fork.heat(),
                                        fork.seconds(),
                                        fork.report() == null || fork.report().settled()))
                                .toList()
                        : List.of(),
                profile);
    }

    private @Nullable Double allocatedBytes() {
        long bytes = 0;
        long operations = 0;
        for (Measured fork : forks) {
            if (fork.report() != null) {
                bytes += fork.report().allocatedBytes();
                operations += fork.operations();
            }
        }
        return operations == 0 ? null : (double) bytes / operations;
    }
}
