package solitairebench.bench.record;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.results.RunResult;
import solitairebench.bench.child.ColdStart;
import solitairebench.bench.child.Stop;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Contest;
import solitairebench.bench.plan.Jvm;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.plan.Request;
import solitairebench.results.CellInfo;
import solitairebench.results.RunInfo;
import solitairebench.text.Output;

/** All that a run has found so far. Any thread may add to it or read it. */
public final class Ledger {
    private final Plan plan;
    private final Output output;
    private final Map<Cell, Evidence> evidence = new LinkedHashMap<>();
    private final Map<Jvm, Double> startSeconds = new HashMap<>();
    private final List<String> notes;
    private int rounds;

    public Ledger(Plan plan, Output output) {
        this.plan = plan;
        this.output = output;
        this.notes = new ArrayList<>(plan.notes());
        plan.cells().forEach(cell -> evidence.put(cell, new Evidence()));
    }

    private Evidence of(Cell cell) {
        return requireNonNull(evidence.get(cell));
    }

    public synchronized boolean isLive(Cell cell) {
        return of(cell).status == RunInfo.Status.MEASURED;
    }

    public synchronized boolean anyFailed() {
        return evidence.values().stream().anyMatch(found -> found.status == RunInfo.Status.FAILED);
    }

    /** Drops what was measured of a cell. A strategy that fails anywhere is ranked nowhere. */
    public synchronized void stop(Cell cell, Stop stop) {
        drop(cell, stop.status(), stop.reason());
        if (stop.status() == RunInfo.Status.FAILED) {
            output.error(cell.title() + " failed: " + stop.reason(), stop.details());
            plan.cells().stream()
                    .filter(other -> other.entrant().equals(cell.entrant()) && isLive(other))
                    .forEach(other -> drop(
                            other,
                            RunInfo.Status.FAILED,
                            "on " + cell.contest().info().name() + ", " + stop.reason()));
        }
    }

    private void drop(Cell cell, RunInfo.Status status, String reason) {
        var nothing = new Evidence();
        nothing.status = status;
        nothing.detail = reason;

        evidence.put(cell, nothing);
    }

    private void update(Cell cell, Consumer<Evidence> change) {
        if (isLive(cell)) {
            change.accept(of(cell));
        }
    }

    public synchronized void note(String note) {
        output.tell("note: " + note);
        notes.add(note);
    }

    public synchronized void addDetail(Cell cell, String detail) {
        update(cell, found -> found.detail = detail);
    }

    public synchronized void addCold(Cell cell, ColdStart.Reply reply) {
        update(cell, found -> {
            found.cold.add(reply.curve().stream()
                    .map(point -> new RunInfo.ColdPoint(point.operations(), point.nanos() / 1e9))
                    .toList());
            found.survey = reply.survey() == null ? found.survey : reply.survey();
        });
    }

    /** Takes a heat whole, so that an interrupted run holds no fork without its rivals. */
    public synchronized void addHeat(Map<Cell, Measured> forks) {
        forks.forEach((cell, fork) -> {
            update(cell, found -> found.forks.add(fork));
            rounds = Math.max(rounds, fork.round());
        });
    }

    public synchronized void setHeap(Cell cell, long bytes) {
        update(cell, found -> found.heapBytes = bytes);
    }

    public synchronized void setProfile(Cell cell, CellInfo.Profile profile) {
        update(cell, found -> found.profile = profile);
    }

    public synchronized void setStart(Jvm jvm, double seconds) {
        startSeconds.put(jvm, seconds);
    }

    /** Known for every live cell once the cold starts are over. */
    public synchronized ColdStart.Survey survey(Cell cell) {
        return requireNonNull(of(cell).survey);
    }

    public synchronized double firstSeconds(Cell cell) {
        return of(cell).cold.get(0).get(0).seconds();
    }

    public synchronized double warmSeconds(Cell cell) {
        return of(cell).forks.stream().mapToDouble(Measured::seconds).average().orElse(0);
    }

    /** One moment's state, for writing. */
    record Snapshot(RunInfo info, List<RunResult> results) {}

    synchronized Snapshot snapshot(String commit, Instant started, boolean complete) {
        Request request = plan.request();
        Path old = request.against();
        var info = new RunInfo(
                RunInfo.FORMAT_VERSION,
                commit,
                started.toString(),
                request.preset().toString(),
                complete,
                rounds,
                request.seed(),
                request.jmhOptions(),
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
                old == null ? null : new RunInfo.Against(String.valueOf(old.getFileName()), request.threshold()),
                List.copyOf(notes),
                plan.contests().stream().map(Contest::info).toList(),
                plan.cells().stream().map(cell -> of(cell).describe(cell, plan)).toList());
        return new Snapshot(
                info,
                plan.cells().stream()
                        .flatMap(cell -> JmhRecords.merged(cell, of(cell).forks))
                        .toList());
    }
}
