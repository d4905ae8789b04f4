package solitairebench.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.Group;
import solitairebench.analysis.Timing;
import solitairebench.results.CellInfo;
import solitairebench.results.Json;
import solitairebench.results.RunCell;
import solitairebench.results.RunInfo;

/** {@code summary.csv} and {@code samples.csv}: a report's figures in seconds and bytes, for other tools to plot. */
final class PlainTables {
    private static final List<String> SUMMARY = List.of(
            "puzzle",
            "workload",
            "strategy",
            "status",
            "seconds",
            "secondsLow",
            "secondsHigh",
            "opsPerSecond",
            "ratio",
            "ratioLow",
            "ratioHigh",
            "rank",
            "allocatedBytes",
            "retainedBytes",
            "heapBytes",
            "firstSeconds",
            "positionsPerInput");
    private static final List<String> SAMPLES = List.of("puzzle", "workload", "strategy", "round", "seconds");

    /** A cell of a run has {@code own}, and a result has {@code entry}. Most rows have both. */
    private record Row(@Nullable RunCell own, Group.@Nullable Entry entry, String group) {}

    private record Sample(Row row, int round, double seconds) {}

    private final List<Row> rows = new ArrayList<>();
    private final List<String> axes;
    private final boolean severalRuns;
    private final boolean otherModes;

    PlainTables(Report report) {
        var measured = new IdentityHashMap<CellInfo, List<Row>>();
        List<Row> foreign = new ArrayList<>();
        for (GroupView view : report.groups()) {
            String title = view.title();
            for (Group.Entry entry : view.group().entries()) {
                RunCell own = entry.result().own();
                (own == null ? foreign : measured.computeIfAbsent(own.cell(), unseen -> new ArrayList<>()))
                        .add(new Row(own, entry, title));
            }
        }
        List<RunInfo> runs = report.dataset().runs();
        runs.stream()
                .flatMap(RunInfo::runCells)
                .forEach(own -> rows.addAll(measured.getOrDefault(own.cell(), List.of(new Row(own, null, "")))));
        rows.addAll(foreign);
        axes = runs.stream()
                .flatMap(run -> run.workloads().stream())
                .flatMap(workload -> workload.axes().keySet().stream())
                .distinct()
                .toList();
        severalRuns = runs.size() > 1;
        otherModes = rows.stream()
                .anyMatch(row -> row.own != null
                        && row.entry != null
                        && !row.entry.result().cell().mode().equals("thrpt"));
    }

    String summary() {
        var text = new StringBuilder();
        Records.csv(Stream.concat(SUMMARY.stream(), axes.stream()).toList(), rows, this::summary, text::append);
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

    private static Stream<Sample> samplesOf(Row row) {
        Group.Entry entry = row.entry;
        if (entry == null) {
            return Stream.of();
        }
        double[] seconds = Timing.forkSeconds(entry.result());
        List<CellInfo.Fork> forks = row.own == null ? List.of() : row.own.cell().forks();
        return IntStream.range(0, seconds.length)
                .mapToObj(i -> new Sample(
                        row,
                        i < forks.size() ? forks.get(i).round() : i + 1,
                        entry.result().isPerOperation() ? seconds[i] : Double.NaN));
    }

    private JsonNode summary(Row row) {
        ObjectNode record =
                named(row).put("status", row.entry == null ? "unfinished" : RunInfo.Status.MEASURED.words());
        Group.Entry entry = row.entry;
        if (entry != null) {
            record.put("seconds", Records.finite(entry.seconds()))
                    .put(
                            "secondsLow",
                            Records.finite(entry.seconds() / entry.timing().spread()))
                    .put(
                            "secondsHigh",
                            Records.finite(entry.seconds() * entry.timing().spread()))
                    .put("opsPerSecond", Records.finite(1 / entry.seconds()))
                    .put("ratio", Records.finite(entry.ratio().value()))
                    .put("ratioLow", Records.finite(entry.ratio().low()))
                    .put("ratioHigh", Records.finite(entry.ratio().high()))
                    .put("rank", entry.rank() == 0 ? null : Integer.valueOf(entry.rank()))
                    .put("allocatedBytes", Records.finite(entry.result().allocation()));
        }
        if (row.own != null) {
            CellInfo cell = row.own.cell();
            if (cell.status() != RunInfo.Status.MEASURED) {
                record.put("status", cell.status().words());
            }
            record.put("retainedBytes", cell.retainedBytes())
                    .put("heapBytes", cell.heapBytes())
                    .put("firstSeconds", GroupView.firstSeconds(cell))
                    .put("positionsPerInput", row.own.workload().positionsPerInput());
            row.own.workload().axes().forEach(record::put);
        }
        return record;
    }

    /** In another project's file, the workload is the title of the table and the strategy is the implementation. */
    private ObjectNode named(Row row) {
        ObjectNode record = Json.MAPPER.createObjectNode();
        if (row.own == null) {
            Group.Entry entry = requireNonNull(row.entry);
            record.put("workload", row.group).put("strategy", entry.implementation());
            entry.result().cell().params().forEach(record.putObject("params")::put);
            return record;
        }
        row.own.cell().params().forEach(record.put("puzzle", row.own.cell().puzzle())::put);
        if (otherModes && row.entry != null) {
            record.put("mode", row.entry.result().cell().mode());
        }
        return severalRuns ? record.put("started", row.own.run().started()) : record;
    }
}
