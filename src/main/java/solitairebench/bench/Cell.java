package solitairebench.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import solitairebench.results.RunInfo;
import solitairebench.suite.Suite;

/** One strategy on one workload, and what has been measured of it so far. */
final class Cell {
    final RunInfo.WorkloadInfo workload;
    final String strategy;
    final int threads;
    final int hardestOperation;
    private final Preset.Effort planned;
    private final Path inputs;
    private final List<BenchmarkResult> forks = new ArrayList<>();
    private final List<List<RunInfo.ColdPoint>> cold = new ArrayList<>();
    private @Nullable Long retainedBytes;
    private long discardedBytes;
    private RunInfo.Status status = RunInfo.Status.MEASURED;
    private String detail = "";

    Cell(PreparedWorkload<?> prepared, String strategy, int threads, Preset.Effort effort) {
        this.workload = prepared.info();
        this.inputs = prepared.file();
        this.hardestOperation = prepared.hardest();
        this.strategy = strategy;
        this.threads = threads;
        this.planned = effort;
    }

    String title() {
        return strategy + " on " + workload.title();
    }

    /** Fixed by the first cold start, so that every fork of a cell is alike. */
    Preset.Effort effort() {
        return cold.isEmpty()
                ? planned
                : planned.forOperationOf(cold.get(0).get(0).seconds());
    }

    List<String> childFlags() {
        return ChildSettings.flags(inputs, threads);
    }

    boolean hasFailed() {
        return status == RunInfo.Status.FAILED;
    }

    boolean isLive() {
        return status == RunInfo.Status.MEASURED;
    }

    boolean isPlugin() {
        return Suite.named(workload.puzzle()).catalogue().find(strategy).isEmpty();
    }

    boolean sameStrategy(Cell other) {
        return strategy.equals(other.strategy) && workload.puzzle().equals(other.workload.puzzle());
    }

    void set(Standing standing) {
        set(standing.status(), standing.detail());
    }

    void set(RunInfo.Status newStatus, String newDetail) {
        status = newStatus;
        detail = newDetail;
        if (!isLive()) {
            forks.clear();
            cold.clear();
            retainedBytes = null;
            discardedBytes = 0;
        }
    }

    void addForks(Collection<RunResult> results) {
        results.forEach(result -> forks.addAll(result.getBenchmarkResults()));
    }

    void addCold(List<RunInfo.ColdPoint> curve, long retained, long discarded) {
        cold.add(curve);
        retainedBytes = Math.max(retained, retainedBytes == null ? 0 : retainedBytes);
        discardedBytes = Math.max(discarded, discardedBytes);
    }

    /** The rounds, merged as the forks of one result for each mode. */
    Stream<RunResult> merged() {
        return forks.stream()
                .collect(Collectors.groupingBy(fork -> fork.getParams().getMode(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(rounds -> new RunResult(rounds.get(0).getParams(), rounds));
    }

    RunInfo.CellInfo info() {
        long longestIteration = forks.stream()
                .flatMap(fork -> fork.getIterationResults().stream())
                .mapToLong(iteration -> iteration.getMetadata().getMeasuredOps())
                .max()
                .orElse(0);
        int covered = (int) Math.min(workload.operations(), longestIteration);
        return new RunInfo.CellInfo(
                workload.puzzle(),
                workload.name(),
                strategy,
                threads,
                status,
                detail,
                covered,
                retainedBytes,
                discardedBytes,
                cold);
    }
}
