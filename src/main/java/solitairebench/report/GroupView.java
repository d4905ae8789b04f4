package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.results.RunInfo;

/** One ranked group as a table, with what its run folder adds: work, cold start, memory and the cells left out. */
final class GroupView {
    private final Group group;
    private final @Nullable RunInfo run;
    private final RunInfo.@Nullable WorkloadInfo workload;

    GroupView(Group group, @Nullable RunInfo run) {
        this.group = group;
        this.run = run;
        boolean byStrategy = group.key().dimension().param().equals(RunInfo.STRATEGY_PARAM);
        this.workload = run == null || !byStrategy
                ? null
                : run.workloadOf(group.entries().get(0).result().cell()).orElse(null);
    }

    Group group() {
        return group;
    }

    Optional<RunInfo.WorkloadInfo> workload() {
        return Optional.ofNullable(workload);
    }

    boolean isScaleOnly() {
        return workload != null && workload.scaleOnly();
    }

    String title() {
        if (workload == null) {
            return group.key().title();
        }
        return workload.title()
                + (group.key().mode().equals("thrpt") ? "" : " (" + group.key().mode() + ")");
    }

    String verdict() {
        List<Group.Entry> entries = group.entries();
        Group.Entry first = entries.get(0);
        String time = Words.time(first.timing().seconds());
        if (!first.timing().isKnown()) {
            return "No result has a usable score.";
        }
        if (entries.size() == 1 || !entries.get(1).timing().isKnown()) {
            return first.implementation() + " stands alone, at " + time + ".";
        }
        if (!first.timing().hasError()) {
            return first.implementation() + " has the lowest time, " + time + ", but no error is known to judge it by.";
        }
        if (group.leaders().size() > 1) {
            return Words.list(group.leaders().stream()
                            .map(Group.Entry::implementation)
                            .toList()) + " cannot be told apart; the lowest time is " + time + ".";
        }
        Group.Entry second = entries.get(1);
        return first.implementation() + " is the fastest, at " + time + "; " + second.implementation() + " takes "
                + Words.number(second.timing().seconds() / first.timing().seconds()) + " times as long.";
    }

    Section section() {
        List<String> sentences = new ArrayList<>();
        workload().ifPresent(known -> sentences.add(describe(known)));
        sentences.add(verdict());
        Table table = Table.of(group.entries())
                .number("Rank", entry -> entry.rank() == 0 ? Words.UNKNOWN : Integer.toString(entry.rank()))
                .text("Implementation", Group.Entry::implementation)
                .number("Throughput", entry -> Words.rate(1 / entry.timing().seconds()))
                .number("Time/op", entry -> Words.time(entry.timing().seconds()))
                .number("Ratio", entry -> Words.number(entry.ratio().value()))
                .number("95% interval", this::interval)
                .number("Alloc/op", entry -> Words.bytes(entry.result().allocation()))
                .number("Per position", this::perPosition)
                .number("First op", entry -> extra(entry, GroupView::firstOperation))
                .number("Retained", entry -> extra(entry, GroupView::retained))
                .number("Covered", entry -> extra(entry, cell -> Words.count(cell.operationsCovered())))
                .build();
        return new Section(
                title(), sentences, table, run == null || workload == null ? List.of() : absent(run, workload));
    }

    /** The cells without a result, each with its reason. */
    static List<String> absent(RunInfo run, RunInfo.WorkloadInfo workload) {
        return run.cellsOf(workload).stream()
                .filter(cell -> cell.status() != RunInfo.Status.MEASURED)
                .map(cell -> cell.strategy() + " " + cell.status().words() + ": " + cell.detail())
                .toList();
    }

    private static String describe(RunInfo.WorkloadInfo workload) {
        Double positions = workload.positionsPerInput();
        return workload.description()
                + (positions == null ? "." : "; " + Words.number(positions) + " reachable positions per input.");
    }

    private String interval(Group.Entry entry) {
        if (entry.implementation().equals(group.baseline())) {
            return "baseline";
        }
        return interval(entry.ratio());
    }

    static String interval(Ratio ratio) {
        return ratio.hasInterval() ? Words.number(ratio.low()) + " to " + Words.number(ratio.high()) : Words.UNKNOWN;
    }

    private String perPosition(Group.Entry entry) {
        return workload == null || workload.positionsPerInput() == null
                ? Words.UNKNOWN
                : Words.time(entry.timing().seconds() / workload.batchSize() / workload.positionsPerInput());
    }

    private String extra(Group.Entry entry, Function<RunInfo.CellInfo, String> cell) {
        return run == null
                ? Words.UNKNOWN
                : run.infoOf(entry.result().cell()).map(cell).orElse(Words.UNKNOWN);
    }

    private static String firstOperation(RunInfo.CellInfo cell) {
        return cell.cold().isEmpty()
                ? Words.UNKNOWN
                : Words.time(CostCurve.meanOf(cell.cold()).get(0).seconds());
    }

    private static String retained(RunInfo.CellInfo cell) {
        return cell.retainedBytes() == null
                ? Words.UNKNOWN
                : Words.bytes(cell.retainedBytes().doubleValue());
    }
}
