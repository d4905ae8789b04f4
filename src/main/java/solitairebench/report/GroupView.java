package solitairebench.report;

import static solitairebench.report.Table.View.BRIEF;
import static solitairebench.report.Table.View.PAGE;
import static solitairebench.report.Table.View.WIDE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Dimension;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.results.CellInfo;
import solitairebench.results.JvmFlags;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/**
 * One ranked group as a table of whatever facts its results have.
 *
 * @param workload present if the rivals are strategies on a known workload
 * @param classic the classic strategies among them, ranked by themselves
 */
record GroupView(Group group, Optional<RunInfo.WorkloadInfo> workload, Optional<Group> classic) {
    static final String INTERVAL = "where the true ratio lies, 19 times in 20.";

    static GroupView of(Group group, Glossary glossary) {
        Optional<RunInfo.WorkloadInfo> workload = anyResult(group)
                .facts()
                .workload()
                .filter(known -> group.key().dimension().equals(Dimension.STRATEGY));
        return new GroupView(group, workload, workload.flatMap(known -> group.among(glossary.classic())));
    }

    private static Result anyResult(Group group) {
        return group.rivals().findFirst().orElseThrow().result();
    }

    /** A result's name where it stands alone. */
    static String titleOf(Result result) {
        Result.Cell cell = result.cellOnEitherSide();
        return result.facts()
                .workload()
                .filter(known -> cell.mode().equals("thrpt"))
                .map(known ->
                        CellInfo.name(result.param(RunInfo.STRATEGY_PARAM), result.param(RunInfo.JVM_PARAM), Side.NONE)
                                + " on " + known.title())
                .orElseGet(() -> GroupKey.describe(cell.shortName(), cell.mode(), cell.threads(), cell.params()));
    }

    boolean isScaleOnly() {
        return workload.stream().anyMatch(RunInfo.WorkloadInfo::scaleOnly);
    }

    boolean isPerOperation() {
        return anyResult(group).isPerOperation();
    }

    boolean isOld() {
        return anyResult(group).facts().side() == Side.OLD;
    }

    boolean isAllClassic() {
        return classic.stream()
                .anyMatch(five -> five.entries().size() == group.entries().size());
    }

    String title() {
        return workload.map(known -> known.title() + variant("")).orElseGet(group.key()::title);
    }

    String noun() {
        return workload.map(RunInfo.WorkloadInfo::operationNoun).orElse("operation");
    }

    /** What sets this group apart from others of its workload, leaving out one parameter. */
    String variant(String param) {
        GroupKey key = group.key().without(RunInfo.WORKLOAD_PARAM).without(param);
        List<String> details = new ArrayList<>(key.params().values());
        if (!key.mode().equals("thrpt")) {
            details.add(key.mode());
        }
        details.addAll(anyResult(group).settings().unusual());
        if (key.inputs() > 0) {
            details.add("other inputs, from run " + (key.inputs() + 1));
        }
        return details.isEmpty() ? "" : " (" + String.join(", ", details) + ")";
    }

    static String verdict(Group group) {
        List<Group.Entry> entries = group.entries();
        if (entries.isEmpty()) {
            return "Nothing was measured.";
        }
        Group.Entry first = entries.get(0);
        if (first.rival().isRoundedAway()) {
            return "No winner can be named: "
                    + names(entries.stream().filter(entry -> entry.rival().isRoundedAway()))
                    + " rounded to 0, which is faster than the file can show.";
        }
        if (!first.timing().isKnown()) {
            return "No result has a usable score.";
        }
        String time = first.result().isPerOperation() ? Words.time(first.seconds()) : score(first);
        if (entries.size() == 1 || !entries.get(1).timing().isKnown()) {
            return first.implementation() + " stands alone, at " + time + ".";
        }
        Ratio next = entries.get(1).over(first);
        if (!next.hasInterval()) {
            return first.implementation() + " has the lowest time, " + time + ", but no error is known to judge it by.";
        }
        if (group.leaders().size() > 1) {
            return names(group.leaders().stream()) + (isTie(group) ? " tie" : " are too noisy to call")
                    + "; the lowest time is " + time + ".";
        }
        return first.implementation() + " is the fastest, at " + time + "; "
                + entries.get(1).implementation() + " takes " + Words.number(next.value()) + " times as long.";
    }

    static boolean isTie(Group group) {
        return group.leaders().stream()
                .skip(1)
                .allMatch(entry -> entry.over(group.entries().get(0)).isTie());
    }

    static String names(Stream<Group.Entry> entries) {
        return Words.list(entries.map(Group.Entry::implementation).toList());
    }

    Section section() {
        List<String> sentences = new ArrayList<>();
        workload.ifPresent(known -> sentences.add(known.description() + "."));
        sentences.add(verdict(group));
        List<String> absent = group.absent().stream()
                .map(rival -> rival.name() + " " + rival.result().outcome().words())
                .toList();
        return new Section(title(), sentences, table(), absent);
    }

    private Table table() {
        Set<List<String>> flagSets = group.entries().stream()
                .flatMap(entry -> Stream.ofNullable(entry.result().settings().jvmArgs()))
                .collect(Collectors.toSet());
        // Whoever measured a throughput will look for it.
        boolean asGiven = workload.isEmpty() && group.key().mode().equals("thrpt");
        return Table.of(group.entries())
                .number("Rank", entry -> entry.rank() == 0 ? Words.UNKNOWN : Integer.toString(entry.rank()))
                .means("1 plus the number of rivals that are clearly faster.")
                .text(workload.isPresent() ? "Strategy" : "Implementation", Group.Entry::implementation)
                .onlyIn(BRIEF, PAGE)
                .text("Implementation", Group.Entry::implementation)
                .onlyIn(WIDE)
                .number("Score", entry -> entry.result().isPerOperation() ? Words.UNKNOWN : score(entry))
                .means("JMH's own figure, which this run's settings made something other than a time per operation.")
                .quantity("Throughput", entry -> 1 / entry.seconds(), Words::rate)
                .means("operations a second.")
                .onlyIn(asGiven ? Table.View.values() : new Table.View[] {WIDE})
                .quantity("Time/op", Group.Entry::seconds, Words::time)
                .means(
                        workload.isPresent()
                                ? "the time for one deal or one batch of boards, once the JVM is warm."
                                : "the time of one operation, as JMH counted them.")
                .quantity("Ratio", entry -> entry.ratio().value(), Words::number)
                .means("the time over the baseline's, so 2 takes twice as long.")
                .number("95% interval", entry -> interval(group, entry))
                .means(INTERVAL)
                .quantity("Classic", this::overBestClassic, Words::number)
                .means("the time over that of the fastest of the classic five.")
                .onlyIn(BRIEF, PAGE)
                .quantity("Alloc/op", entry -> entry.result().allocation(), Words::bytes)
                .means("the bytes that an operation allocates.")
                .onlyIn(workload.isPresent() ? PAGE : BRIEF, PAGE, WIDE)
                .quantity(
                        "Per position",
                        entry -> entry.seconds() / entry.result().facts().positionsReachable(),
                        Words::time)
                .means(
                        "the time over the positions that a plain search reaches, whether or not the strategy visits them.")
                .onlyIn(WIDE)
                .quantity("First op", entry -> CostCurve.firstSeconds(entry.result()), Words::time)
                .means("the time to the first answer in a new JVM, with construction and class loading.")
                .onlyIn(PAGE, WIDE)
                .quantity("Retained", entry -> entry.result().facts().retainedBytes(), Words::bytes)
                .means("the memory that the solver keeps between operations.")
                .onlyIn(PAGE, WIDE)
                .quantity("Heap", entry -> entry.result().facts().heapBytes(), Words::bytes)
                .means("an -Xmx in which it was seen to run, with a little to spare.")
                .quantity(
                        "Covered",
                        entry -> entry.result().facts().operationsCovered(),
                        count -> Words.count((long) count))
                .means("how many of the workload's distinct operations one JVM reached.")
                .onlyIn(WIDE)
                .text("JVM flags", entry -> ownFlags(entry, flagSets))
                .means("those that not all of the rows had.")
                .remark("Warning", GroupView::marks)
                .onlyIn(BRIEF, WIDE)
                .remark("Warning", GroupView::explainedMarks)
                .onlyIn(PAGE)
                .build();
    }

    private double overBestClassic(Group.Entry entry) {
        return classic.filter(five -> !isAllClassic())
                .flatMap(five -> five.find(entry.implementation()))
                .map(among -> among.ratio().value())
                .orElse(Double.NaN);
    }

    private static String ownFlags(Group.Entry entry, Set<List<String>> flagSets) {
        return Objects.requireNonNullElse(entry.result().settings().jvmArgs(), List.<String>of()).stream()
                .filter(flag -> !flagSets.stream().allMatch(flags -> flags.contains(flag)))
                .map(JvmFlags::shown)
                .collect(Collectors.joining(" "));
    }

    static String marks(Group.Entry entry) {
        return entry.marks().stream().map(Mark::toString).collect(Collectors.joining("; "));
    }

    static String explainedMarks(Group.Entry entry) {
        return entry.marks().stream().map(Mark::explained).collect(Collectors.joining(" "));
    }

    static String interval(Group group, Group.Entry entry) {
        return entry.implementation().equals(group.baseline()) ? "baseline" : Words.interval(entry.ratio());
    }

    private static String score(Group.Entry entry) {
        Metric metric = entry.result().score().primary();
        return Words.number(metric.score()) + " " + metric.unit();
    }
}
