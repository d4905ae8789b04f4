package solitairebench.bench.record;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import solitairebench.bench.child.CheckStrategy;
import solitairebench.bench.child.ForkRequest;
import solitairebench.bench.child.Origin;
import solitairebench.bench.child.StopException;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Jvm;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.plan.PreparedWorkload;
import solitairebench.bench.plan.Request;
import solitairebench.bench.plan.Secrets;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;
import solitairebench.text.Folders;
import solitairebench.text.Output;

/** All that a run has found so far. Any thread may add to it or read it. */
public final class Ledger {
    private final Plan plan;
    private final Output output;
    private final Secrets secrets;
    private final Map<Cell, CellMeasurements> evidence = new LinkedHashMap<>();
    private final Map<Jvm, Double> startSeconds = new HashMap<>();
    private final List<String> notes;
    private final DoubleSummaryStatistics load = new DoubleSummaryStatistics();
    private final RunInfo.@Nullable Against against;
    private final Runnable beforeBlame;
    private int rounds;
    private long periods;
    private long throttled;

    /** {@code beforeBlame} runs before a cell is stopped, and does not return if the run has been interrupted. */
    public Ledger(Plan plan, Output output, Runnable beforeBlame) {
        this.beforeBlame = beforeBlame;
        this.plan = plan;
        this.output = output;
        this.secrets = new Secrets(plan.jvms());
        this.notes = new ArrayList<>(plan.notes());
        this.against = plan.request().describeAgainst();
        plan.cells().forEach(cell -> evidence.put(cell, new CellMeasurements()));
    }

    private CellMeasurements of(Cell cell) {
        return requireNonNull(evidence.get(cell));
    }

    public synchronized boolean isLive(Cell cell) {
        return of(cell).status == RunInfo.Status.MEASURED;
    }

    public synchronized List<Cell> live() {
        return plan.cells().stream().filter(this::isLive).toList();
    }

    public synchronized boolean anyFailed() {
        return evidence.values().stream().anyMatch(found -> found.status == RunInfo.Status.FAILED);
    }

    /** Does a step for a cell that is still live. If the step stops, so does the cell. */
    public void attempt(Cell cell, Runnable step) {
        try {
            if (isLive(cell)) {
                step.run();
            }
        } catch (StopException stop) {
            beforeBlame.run();
            stop(cell, stop);
        }
    }

    /** Drops what was measured of a cell. A strategy that fails anywhere is ranked nowhere. */
    public synchronized void stop(Cell cell, StopException stop) {
        String published = publishedReason(cell, stop);
        drop(cell, stop.status(), published);
        if (stop.status() == RunInfo.Status.FAILED) {
            output.error(
                    cell.title() + " failed: " + secrets.hidden(stop.reason())
                            + placeOf(cell, stop)
                                    .map(place -> " (" + place + ")")
                                    .orElse(""),
                    stop.details().stream().map(secrets::hidden).toList());
            plan.cells().stream()
                    .filter(other -> other.entrant().equals(cell.entrant()) && isLive(other))
                    .forEach(other -> drop(
                            other,
                            RunInfo.Status.FAILED,
                            "on " + cell.contest().info().name() + ", " + published));
        } else if (!published.equals(stop.reason())) {
            output.note(cell.title() + " " + stop.status().words() + ": " + secrets.hidden(stop.reason()));
        }
    }

    /** Any words of a failure, or of a plug-in, may quote the input, so none are published if the input is the user's. */
    private static String publishedReason(Cell cell, StopException stop) {
        boolean mayQuote = stop.status() == RunInfo.Status.FAILED
                || cell.entrant().origin().kind() == Origin.OriginKind.PLUGIN;
        return cell.contest().isPrivate() && mayQuote
                ? placeOf(cell, stop).map(place -> "at " + place + "; ").orElse("")
                        + "only the terminal showed the cause"
                : stop.reason();
    }

    private static Optional<String> placeOf(Cell cell, StopException stop) {
        return cell.contest().isPrivate() ? cell.contest().placeOf(stop.input()) : Optional.empty();
    }

    private void drop(Cell cell, RunInfo.Status status, String reason) {
        var nothing = new CellMeasurements();
        nothing.status = status;
        nothing.detail = Folders.hidden(secrets.hidden(reason));

        evidence.put(cell, nothing);
    }

    private void update(Cell cell, Consumer<CellMeasurements> change) {
        if (isLive(cell)) {
            change.accept(of(cell));
        }
    }

    public synchronized void note(String note) {
        String published = Folders.hidden(secrets.hidden(note));
        if (!notes.contains(published)) {
            output.note(published);
            notes.add(published);
        }
    }

    public synchronized void pass(Cell cell, CheckStrategy.Passed check) {
        update(cell, found -> {
            found.detail = check.how();
            found.unchecked = !check.isKnownToReset();
            found.countsSetUp = check.countsSetUp();
            found.operationSeconds = check.operationSeconds();
        });
    }

    /** Takes a heat whole, so that an interrupted run holds no fork without its rivals. */
    public synchronized void addHeat(int round, int heat, Map<Cell, ForkMeasurement> forks) {
        forks.forEach((cell, fork) -> update(cell, found -> {
            found.forks.add(fork);
            found.times.add(new CellInfo.Fork(
                    round,
                    heat,
                    fork.secondsPerOperation(),
                    fork.report().warmth().settled()));
            found.operationSeconds = fork.secondsPerOperation();
        }));
    }

    public synchronized void finishRound(int round) {
        rounds = round;
    }

    /** Counts the periods of a CPU quota in which something was timed, and those that used the quota up. */
    public synchronized void addThrottling(long all, long usedUp) {
        periods += all;
        throttled += usedUp;
    }

    public synchronized boolean countsSetUp(Cell cell) {
        return of(cell).countsSetUp;
    }

    /** The share of the processors that other programs used at some moment; NaN if unknown. */
    public synchronized void addLoad(double share) {
        if (!Double.isNaN(share)) {
            load.accept(share);
        }
    }

    public synchronized void setHeap(Cell cell, long bytes) {
        update(cell, found -> found.heapBytes = bytes);
    }

    public synchronized void setStack(Cell cell, long bytes) {
        update(cell, found -> found.stackBytes = bytes);
    }

    public synchronized void setProfile(Cell cell, CellInfo.Profile profile) {
        update(cell, found -> found.profile = profile);
    }

    public synchronized void setStart(Jvm jvm, double seconds) {
        startSeconds.put(jvm, seconds);
    }

    public synchronized Optional<ForkRequest.Survey> survey(Cell cell) {
        return of(cell).survey();
    }

    /** Returns the time of an operation in the latest fork or, before the first, in the check. */
    public synchronized double operationSeconds(Cell cell) {
        return of(cell).operationSeconds;
    }

    public synchronized CellInfo describe(Cell cell) {
        return of(cell).describe(cell, plan);
    }

    public synchronized int forks(Cell cell) {
        return of(cell).forks.size();
    }

    /** One moment's state, for writing. */
    record Snapshot(RunInfo info, List<RunResult> results) {}

    synchronized Snapshot snapshot(String commit, Instant started, Duration elapsed, boolean complete) {
        Request request = plan.request();
        double timed = evidence.values().stream()
                .flatMap(found -> found.forks.stream())
                .mapToDouble(ForkMeasurement::seconds)
                .sum();
        var info = new RunInfo(
                RunInfo.FORMAT_VERSION,
                commit,
                started.toString(),
                request.preset().toString(),
                complete,
                rounds,
                request.seed(),
                request.jmhOptions().stream()
                        .map(secrets::hidden)
                        .map(Folders::hidden)
                        .toList(),
                plan.machine(),
                plan.paired(),
                plan.jmh().unusual(),
                plan.jvms().stream()
                        .map(jvm -> new RunInfo.JvmInfo(
                                jvm.label(),
                                jvm.facts().jdk(),
                                jvm.recordedFlags(),
                                jvm.facts().collector(),
                                startSeconds.get(jvm)))
                        .toList(),
                against,
                new RunInfo.Usage(
                        elapsed.toMillis() / 1e3,
                        timed,
                        load.getCount() == 0 ? null : load.getAverage(),
                        periods == 0 ? null : (double) throttled / periods),
                List.copyOf(notes),
                request.repeatable(),
                plan.contests().stream().map(PreparedWorkload::info).toList(),
                plan.cells().stream().map(this::describe).toList());
        return new Snapshot(
                info,
                plan.cells().stream()
                        .flatMap(cell -> JmhRecords.merged(cell, of(cell).forks))
                        .toList());
    }
}
