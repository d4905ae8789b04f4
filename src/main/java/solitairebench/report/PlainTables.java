package solitairebench.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.analysis.Change;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Timings;
import solitairebench.report.document.Records;
import solitairebench.results.CellInfo;
import solitairebench.results.Facts;
import solitairebench.results.Json;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/** {@code summary.csv} and {@code samples.csv}: a report's figures in seconds and bytes, for other tools to plot. */
final class PlainTables {
    private static final List<String> SUMMARY =
            List.of(("puzzle workload strategy status seconds secondsLow secondsHigh opsPerSecond"
                            + " ratio ratioLow ratioHigh rank allocatedBytes retainedBytes heapBytes firstSeconds positionsPerInput"
                            + " reachedShare threads classicRatio classicRatioLow classicRatioHigh")
                    .split(" ", -1));
    private static final List<String> SAMPLES = List.of("puzzle", "workload", "strategy", "round", "seconds");

    /** A result without a score has no entry. */
    private record Listed(Group group, Group.Rival rival, Optional<Group.Entry> entry) {}

    private record Sample(Listed row, int round, double seconds) {}

    private final Report report;
    private final List<Listed> rows;
    private final boolean otherModes;

    PlainTables(Report report) {
        this.report = report;
        var byResult = new IdentityHashMap<Result, Listed>();
        for (Group group : report.leaderboard.groups()) {
            group.absent().forEach(rival -> byResult.put(rival.result(), new Listed(group, rival, Optional.empty())));
            group.entries()
                    .forEach(entry ->
                            byResult.put(entry.result(), new Listed(group, entry.rival(), Optional.of(entry))));
        }
        // A run keeps its own order, and other results come by rank.
        Stream<Result> order = report.dataset.runs().isEmpty()
                ? report.leaderboard.groups().stream().flatMap(Group::rivals).map(Group.Rival::result)
                : report.dataset.results().stream();
        rows = order.map(result -> requireNonNull(byResult.get(result))).toList();
        otherModes = report.dataset.results().stream()
                .anyMatch(result -> !result.cell().mode().equals("thrpt"));
    }

    String summary() {
        Stream<String> axes = rows.stream()
                .flatMap(row -> row.rival.result().facts().workload().stream())
                .flatMap(workload -> workload.axes().keySet().stream());
        var text = new StringBuilder();
        Records.csv(Stream.concat(SUMMARY.stream(), axes).toList(), rows, this::summary, text::append);
        return text.toString();
    }

    String samples() {
        var text = new StringBuilder();
        Records.csv(
                SAMPLES,
                rows.stream().flatMap(PlainTables::samplesOf).toList(),
                sample -> named(sample.row).put("round", sample.round).put("seconds", Records.finite(sample.seconds)),
                text::append);
        return text.toString();
    }

    private static Stream<Sample> samplesOf(Listed row) {
        Result result = row.rival.result();
        double[] seconds = Timings.forkSeconds(result);
        List<CellInfo.Fork> forks = result.facts().cell().forks();
        return IntStream.range(0, seconds.length)
                .mapToObj(i -> new Sample(
                        row,
                        i < forks.size() ? forks.get(i).round() : i + 1,
                        result.isPerOperation() ? seconds[i] : Double.NaN));
    }

    private JsonNode summary(Listed row) {
        Result result = row.rival.result();
        Facts facts = result.facts();
        ObjectNode record = named(row)
                .put("status", result.outcome().status().words())
                .put("allocatedBytes", Records.finite(result.allocation()))
                .put("retainedBytes", facts.cell().retainedBytes())
                .put("heapBytes", facts.cell().heapBytes())
                .put("firstSeconds", Records.finite(CostCurve.firstSeconds(result)));
        row.entry.ifPresent(entry -> Records.put(record, "ratio", entry.ratio())
                .put("seconds", Records.finite(entry.seconds()))
                .put(
                        "secondsLow",
                        Records.finite(entry.seconds() / entry.timing().spread()))
                .put(
                        "secondsHigh",
                        Records.finite(entry.seconds() * entry.timing().spread()))
                .put("opsPerSecond", Records.finite(entry.throughput()))
                .put("rank", entry.rank() == 0 ? null : Integer.valueOf(entry.rank())));
        row.entry
                .flatMap(entry -> report.classicRatio(row.group, entry))
                .ifPresent(ratio -> Records.put(record, "classicRatio", ratio));
        facts.workload().ifPresent(workload -> {
            workload.axes().forEach(record::put);
            record.put("positionsPerInput", workload.positionsPerInput())
                    .put("reachedShare", Records.finite(workload.reachedShare()));
        });
        record.put(
                "threads",
                facts.workload().isPresent()
                        ? facts.cell().threads()
                        : result.cell().threads());
        report.comparison.ifPresent(comparison -> {
            Optional<Change> change = comparison.changes().stream()
                    .filter(one -> one.subject().cellOnEitherSide().equals(result.cellOnEitherSide()))
                    .findFirst();
            Records.put(
                    record.put(
                            "verdict", change.map(one -> one.verdict().words()).orElse(null)),
                    "newOverOld",
                    change.map(Change::ratio).orElse(Ratio.UNKNOWN));
        });
        return record;
    }

    /** Where no workload is known, the title of the table stands for it, and the implementation for the strategy. */
    private ObjectNode named(Listed row) {
        Result result = row.rival.result();
        ObjectNode record = Json.MAPPER.createObjectNode();
        Optional<RunInfo.WorkloadInfo> workload = result.facts().workload();
        if (workload.isEmpty()) {
            record.put("workload", report.titleOf(row.group)).put("strategy", row.rival.name());
            result.cell().params().forEach(record.putObject("params")::put);
            return record;
        }
        result.cell().params().forEach(record.put("puzzle", workload.get().puzzle())::put);
        if (otherModes) {
            record.put("mode", result.cell().mode());
        }
        return report.dataset.runs().size() > 1
                ? record.put("started", result.facts().started())
                : record;
    }
}
