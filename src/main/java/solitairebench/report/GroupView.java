package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.results.CellInfo;
import solitairebench.results.RunCell;
import solitairebench.results.RunInfo;

/** One ranked group as a table, with what its run folder adds: work, cold start, memory and the cells left out. */
final class GroupView {
    static final String WARNING = "Warning";

    /** What each column means, for the page. */
    static final List<String> COLUMNS = List.of(
            "Rank: 1 plus the number of rivals that are clearly faster. Equal ranks cannot be told apart.",
            "Throughput: operations a second, once warm. An operation is one deal, or one batch of boards; in other projects' files it is whatever JMH counted.",
            "Time/op: the time of one operation, once warm.",
            "Score: JMH's own figure, shown where the run's settings made it something other than the time of one operation.",
            "Ratio: the time over the baseline's, which is the fastest unless --baseline names another.",
            "95% interval: where the true ratio lies, 19 times in 20.",
            "Alloc/op: the bytes that an operation allocates.",
            "Per position: the time over the positions that a plain search reaches, whether or not the strategy visits them.",
            "First op: the time to the first answer in a new JVM, with construction and class loading.",
            "Retained: the heap that the solver keeps between operations.",
            "Heap: an -Xmx under which solve was seen to run this workload, with a little to spare.",
            "Covered: how many of the workload's distinct operations one fork reached. A slow strategy sees only the first, which are chosen to be typical.",
            "Warning: why the row should not be trusted as it stands.");

    private final Group group;
    private final @Nullable RunInfo run;
    private final RunInfo.@Nullable WorkloadInfo workload;

    GroupView(Group group, @Nullable RunInfo run) {
        this.group = group;
        this.run = run;
        RunCell own = group.entries().get(0).result().own();
        boolean byStrategy = group.key().dimension().param().equals(RunInfo.STRATEGY_PARAM);
        this.workload = run == null || own == null || !byStrategy ? null : own.workload();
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

    boolean isPerOperation() {
        return group.entries().stream().allMatch(entry -> entry.result().isPerOperation());
    }

    /** Whether a cell would stand in this table if it had a result. */
    boolean wouldHold(CellInfo cell) {
        Map<String, String> params = cell.params();
        params.remove(RunInfo.STRATEGY_PARAM);
        return workload != null
                && workload.puzzle().equals(cell.puzzle())
                && params.equals(group.key().params());
    }

    String title() {
        return workload == null ? group.key().title() : workload.title() + variant("");
    }

    /** What sets this group apart from others of its workload, leaving out one parameter. */
    String variant(String param) {
        GroupKey key = group.key().without(RunInfo.WORKLOAD_PARAM).without(param);
        List<String> details = new ArrayList<>(key.params().values());
        if (!key.mode().equals("thrpt")) {
            details.add(key.mode());
        }
        details.addAll(run == null ? List.of() : run.unusualSettings());
        return details.isEmpty() ? "" : " (" + String.join(", ", details) + ")";
    }

    String verdict() {
        List<Group.Entry> entries = group.entries();
        Group.Entry first = entries.get(0);
        if (first.isRoundedAway()) {
            return "No winner can be named: "
                    + Words.list(entries.stream()
                            .filter(Group.Entry::isRoundedAway)
                            .map(Group.Entry::implementation)
                            .toList())
                    + " rounded to 0, which is faster than the file can show.";
        }
        if (!first.timing().isKnown()) {
            return "No result has a usable score.";
        }
        String time = first.result().isPerOperation() ? Words.time(first.seconds()) : score(first);
        if (entries.size() == 1 || !entries.get(1).timing().isKnown()) {
            return first.implementation() + " stands alone, at " + time + ".";
        }
        if (!first.timing().hasError() || !entries.get(1).timing().hasError()) {
            return first.implementation() + " has the lowest time, " + time + ", but no error is known to judge it by.";
        }
        if (group.leaders().size() > 1) {
            return Words.list(group.leaders().stream()
                            .map(Group.Entry::implementation)
                            .toList()) + " cannot be told apart; the lowest time is " + time + ".";
        }
        Group.Entry second = entries.get(1);
        return first.implementation() + " is the fastest, at " + time + "; " + second.implementation() + " takes "
                + Words.number(Ratio.of(second.timing(), first.timing()).value()) + " times as long.";
    }

    Section section() {
        List<String> sentences = new ArrayList<>();
        workload().ifPresent(known -> sentences.add(describe(known)));
        sentences.add(verdict());
        Table table = Table.of(group.entries())
                .number("Rank", entry -> entry.rank() == 0 ? Words.UNKNOWN : Integer.toString(entry.rank()))
                .text("Implementation", Group.Entry::implementation)
                .number("Score", entry -> entry.result().isPerOperation() ? Words.UNKNOWN : score(entry))
                .quantity("Throughput", entry -> 1 / entry.seconds(), Words::rate)
                .quantity("Time/op", Group.Entry::seconds, Words::time)
                .quantity("Ratio", entry -> entry.ratio().value(), Words::number)
                .number("95% interval", this::interval)
                .quantity("Alloc/op", entry -> entry.result().allocation(), Words::bytes)
                .quantity("Per position", this::perPosition, Words::time)
                .quantity("First op", extra(GroupView::firstSeconds), Words::time)
                .quantity("Retained", extra(CellInfo::retainedBytes), Words::bytes)
                .quantity("Heap", extra(CellInfo::heapBytes), Words::bytes)
                .quantity(
                        "Covered",
                        extra(cell -> cell.operationsCovered() == 0 ? null : cell.operationsCovered()),
                        count -> Words.count((long) count))
                .remark(WARNING, GroupView::marks)
                .build();
        return new Section(
                title(),
                sentences,
                table,
                run == null ? List.of() : absent(run.cells().stream().filter(this::wouldHold)));
    }

    static String marks(Group.Entry entry) {
        return entry.marks().stream().map(Mark::toString).collect(Collectors.joining("; "));
    }

    /** The cells without a result, each with its reason. */
    static List<String> absent(Stream<CellInfo> cells) {
        return cells.filter(cell -> cell.status() != RunInfo.Status.MEASURED)
                .map(cell -> cell.name() + " " + cell.status().words() + ": " + cell.detail())
                .toList();
    }

    static String interval(Ratio ratio) {
        return ratio.hasInterval() ? Words.number(ratio.low()) + " to " + Words.number(ratio.high()) : Words.UNKNOWN;
    }

    private String interval(Group.Entry entry) {
        return entry.implementation().equals(group.baseline()) ? "baseline" : interval(entry.ratio());
    }

    static @Nullable Double firstSeconds(CellInfo cell) {
        return cell.cold().isEmpty()
                ? null
                : CostCurve.meanOf(cell.cold()).get(0).seconds();
    }

    private static String score(Group.Entry entry) {
        return Words.number(entry.result().primary().score()) + " "
                + entry.result().primary().unit();
    }

    private static String describe(RunInfo.WorkloadInfo workload) {
        Double positions = workload.positionsPerInput();
        return workload.description()
                + (positions == null ? "." : "; " + Words.number(positions) + " reachable positions per input.");
    }

    private double perPosition(Group.Entry entry) {
        return workload == null || workload.positionsPerInput() == null
                ? Double.NaN
                : entry.seconds() / workload.batchSize() / workload.positionsPerInput();
    }

    private static ToDoubleFunction<Group.Entry> extra(Function<CellInfo, @Nullable Number> figure) {
        return entry -> Optional.ofNullable(entry.result().own())
                .map(RunCell::cell)
                .map(figure)
                .map(Number::doubleValue)
                .orElse(Double.NaN);
    }
}
