package solitairebench.bench.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.child.ForkRequest;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Plan;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;

/** What has been measured of one cell so far. */
final class CellMeasurements {
    final List<ForkMeasurement> forks = new ArrayList<>();
    final List<CellInfo.Fork> times = new ArrayList<>();
    RunInfo.Status status = RunInfo.Status.MEASURED;
    String detail = "";
    boolean unchecked;
    boolean countsSetUp;
    double operationSeconds;

    @Nullable
    Long heapBytes;

    @Nullable
    Long stackBytes;

    CellInfo.@Nullable Profile profile;

    Optional<ForkRequest.Survey> survey() {
        return forks.stream()
                .flatMap(fork -> Stream.ofNullable(fork.report().survey()))
                .findFirst();
    }

    CellInfo describe(Cell cell, Plan plan) {
        List<ForkMeasurement> plain = plan.jmh().unusual().isEmpty() ? forks : List.of();
        long covered =
                plain.stream().mapToLong(ForkMeasurement::operations).max().orElse(0);
        // Code that the JIT has yet to finish with, or a memo that is still growing, only adds.
        OptionalDouble allocated = plain.stream()
                .flatMap(fork -> Stream.ofNullable(fork.report().warmth().allocatedBytes()))
                .mapToDouble(bytes -> bytes)
                .min();
        return new CellInfo(
                cell.entrant().puzzle(),
                cell.contest().info().name(),
                cell.entrant().id(),
                cell.threads(),
                status,
                detail,
                (int) Math.min(cell.contest().info().operations(), covered),
                survey().map(ForkRequest.Survey::retainedBytes).orElse(null),
                survey().map(ForkRequest.Survey::discardedBytes).orElse(null),
                plain.stream()
                        .map(fork -> fork.report().cold().stream()
                                .map(point -> new RunInfo.ColdPoint(
                                        point.operations(),
                                        point.nanos()
                                                / 1e9
                                                * point.operations()
                                                / cell.contest().work(0, point.operations())))
                                .toList())
                        .filter(curve -> !curve.isEmpty())
                        .toList(),
                cell.entrant().description(),
                cell.jvm().label(),
                cell.entrant().side(),
                heapBytes,
                allocated.isPresent() ? allocated.getAsDouble() : null,
                plain.isEmpty() ? List.of() : List.copyOf(times),
                profile,
                cell.positionsVisited(),
                unchecked,
                forks.stream().anyMatch(fork -> !fork.report().allChecked()),
                countsSetUp,
                cell.isExtra(),
                "",
                stackBytes,
                forks.isEmpty() ? "" : plan.sourceOf(cell),
                plan.costOf(cell));
    }
}
