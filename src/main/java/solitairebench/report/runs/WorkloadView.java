package solitairebench.report.runs;

import static solitairebench.report.document.Table.View.BRIEF;
import static solitairebench.report.document.Table.View.PAGE;
import static solitairebench.report.document.Table.View.WIDE;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.CostCurve;
import solitairebench.analysis.Dimension;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.report.views.Columns;
import solitairebench.report.views.Ranking;
import solitairebench.report.views.Winner;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/**
 * The strategies on one workload. Their times are set against that of the fastest classic one, where there are several.
 *
 * @param classic the classic strategies by themselves, if there are any
 * @param scale what every ratio refers to, if anything was measured
 */
public record WorkloadView(
        Group group, RunInfo run, RunInfo.WorkloadInfo workload, Optional<Group> classic, Optional<Group.Entry> scale)
        implements Ranking {
    static final String HEAP = "an -Xmx in which it was seen to run, with its inputs.";

    /** Returns nothing unless the group's rivals are the strategies of one run. {@code baseline} is the user's choice, if any. */
    public static Optional<WorkloadView> of(
            Group group, Dataset dataset, Glossary glossary, @Nullable String baseline) {
        Result any = group.rivals().findFirst().orElseThrow().result();
        Optional<Group> classic = group.among(glossary::isClassic);
        Optional<Group.Entry> scale = Optional.ofNullable(baseline)
                .flatMap(group::find)
                .or(() ->
                        classic.filter(some -> some.entries().size() > 1).flatMap(some -> group.find(some.baseline())))
                .or(() -> group.find(group.baseline()));
        return dataset.runOf(any)
                .filter(run -> group.key().dimension().equals(Dimension.STRATEGY))
                .flatMap(run ->
                        any.facts().workload().map(workload -> new WorkloadView(group, run, workload, classic, scale)));
    }

    static String strategyOf(Group.Entry entry) {
        return entry.result().param(RunInfo.STRATEGY_PARAM);
    }

    /** The classic strategies, if there are enough of them to be ranked. */
    Optional<Group> contest() {
        return classic.filter(some -> some.entries().size() > 1);
    }

    /** A strategy on its usual number of threads. */
    Optional<Group.Entry> entryOf(String strategy) {
        return group.entries().stream()
                .filter(entry -> strategyOf(entry).equals(strategy)
                        && !entry.result().facts().cell().extraThreadCount())
                .findFirst();
    }

    /** The time over that of the fastest classic strategy. */
    public Ratio classicRatio(Group.Entry entry) {
        return classic.map(some -> entry.over(some.entries().get(0))).orElse(Ratio.UNKNOWN);
    }

    boolean isAllClassic() {
        return classic.stream()
                .anyMatch(some -> some.entries().size() == group.entries().size());
    }

    public boolean isOld() {
        return group.rivals().anyMatch(rival -> rival.result().facts().cell().side() == Side.OLD);
    }

    @Override
    public String title() {
        return workload.title() + variant(group.key());
    }

    /** The title, with the workload's name in code type. */
    String name() {
        return workload.puzzle() + " " + Names.code(workload.name()) + variant(group.key());
    }

    /** What a key says beyond the workload: the run, the JVM, the side and unusual settings. */
    String variant(GroupKey key) {
        List<String> details = new ArrayList<>(List.of(key.origin().name()));
        details.addAll(key.without(RunInfo.WORKLOAD_PARAM).params().values());
        details.add(key.mode().equals("thrpt") ? "" : key.mode());
        details.addAll(run.unusualSettings());
        details.removeIf(String::isEmpty);
        return details.isEmpty() ? "" : " (" + String.join(", ", details) + ")";
    }

    @Override
    public String noun() {
        return workload.operationNoun();
    }

    @Override
    public Group.Entry baseline() {
        return scale.orElseThrow();
    }

    /** A strategy that stands beside the classic five. */
    boolean isOutsider(Group.Entry entry) {
        return contest().stream()
                        .anyMatch(five -> five.find(entry.implementation()).isEmpty())
                && !entry.result().facts().cell().extraThreadCount();
    }

    @Override
    public Section section(boolean terse) {
        List<String> absent = group.absent().stream()
                .filter(rival -> !terse || rival.result().outcome().status() != RunInfo.Status.DECLINED)
                .map(rival -> Names.code(rival.name()) + " "
                        + rival.result().outcome().words())
                .toList();
        if (terse) {
            List<String> declined = group.absent().stream()
                    .filter(rival -> rival.result().outcome().status() == RunInfo.Status.DECLINED)
                    .map(rival -> Names.code(rival.name()))
                    .toList();
            return new Section(
                    title() + ": " + workload.description(),
                    List.of(),
                    table(),
                    Stream.concat(
                                    absent.stream(),
                                    declined.isEmpty()
                                            ? Stream.of()
                                            : Stream.of("Not for these inputs: " + Words.list(declined) + "."))
                            .toList());
        }
        List<String> sentences = new ArrayList<>(List.of(description() + rounds()));
        Optional<Group> five = contest().filter(some -> !isAllClassic());
        five.ifPresent(some -> sentences.add("Of the classic strategies, " + Winner.of(some, Names::code)));
        if (five.isEmpty() || isOutsider(group.entries().get(0))) {
            sentences.add((five.isEmpty() ? "" : "Of all, ") + Winner.of(group, Names::code));
        }
        return new Section(title(), sentences, table(), absent)
                .linking(RecurrenceView.links(
                        group.entries().stream().map(Group.Entry::result).toList()));
    }

    /** Describes the workload's inputs, and how much of the table they reach. */
    String description() {
        double share = workload.reachedShare();
        return workload.description()
                + (Double.isNaN(share) ? "" : "; one " + noun() + " reaches " + Words.share(share) + " of the table")
                + ".";
    }

    private String rounds() {
        IntSummaryStatistics rounds = group.entries().stream()
                .mapToInt(entry -> RunFacts.rounds(entry.result()))
                .summaryStatistics();
        return rounds.getCount() == 0
                ? ""
                : " Measured in " + (rounds.getMin() < rounds.getMax() ? rounds.getMin() + " to " : "")
                        + Words.count(rounds.getMax(), "round") + ".";
    }

    private Table table() {
        boolean outsiders = group.entries().stream().anyMatch(this::isOutsider);
        Table.Builder<Group.Entry> table = Table.of(lines())
                .number("Rank", Columns::rank)
                .means("1 plus the number of rivals that are clearly faster.")
                .text("Strategy", line -> Names.code(line.implementation()) + (isOutsider(line) ? "*" : ""))
                .means(outsiders ? "* marks one that is not among the classic five." : "")
                .onlyIn(BRIEF, PAGE)
                .name("Implementation", line -> line.implementation())
                .onlyIn(WIDE);
        Columns.addTimes(
                table,
                this,
                "for one " + (workload.isOfARecurrence() ? "input" : "deal or one batch of boards")
                        + ", once the JVM is warm.",
                "the time over the baseline's, so 2 takes twice as long.",
                PAGE,
                WIDE);
        // The brief interval has a dash, which saves the columns that keep a row on one line.
        table.onlyIn(PAGE, WIDE)
                .number(
                        "95% interval",
                        line -> line.equals(baseline())
                                ? "baseline"
                                : Words.interval(ratioOf(line)).replace(" to ", "-"))
                .means(Columns.INTERVAL)
                .onlyIn(BRIEF);
        Columns.addAllocation(table, PAGE, WIDE);
        table.quantity("Visits", line -> line.result().facts().cell().positionsVisited(), Words::brief)
                .means("the positions that it solves. Each is the time for one of them.")
                .quantity("Each", line -> secondsPerPosition(line), Words::time)
                .onlyIn(BRIEF, PAGE)
                .quantity("Per position", line -> secondsPerPosition(line), Words::time)
                .onlyIn(WIDE)
                .quantity("First op", line -> CostCurve.firstSeconds(line.result()), Words::time)
                .means("the time to the first answer in a new JVM, with construction and class loading.")
                .onlyIn(PAGE, WIDE)
                .quantity("Retained", line -> line.result().facts().cell().retainedBytes(), Words::bytes)
                .means("the memory that it keeps between calls. It may need far more during one.")
                .onlyIn(PAGE, WIDE)
                .quantity("Heap", line -> line.result().facts().cell().heapBytes(), Words::heap)
                .means(HEAP)
                .onlyIn(PAGE, WIDE)
                .number(
                        "Stack",
                        line -> Optional.ofNullable(line.result().facts().cell().stackBytes())
                                .map(bytes -> "-Xss" + (bytes >> 20) + "m")
                                .orElse(""))
                .sortedBy(line ->
                        Objects.requireNonNullElse(line.result().facts().cell().stackBytes(), 0L))
                .means("a stack in half of which it was seen to run.")
                .onlyIn(PAGE, WIDE)
                .quantity(
                        "Covered",
                        line -> line.result().facts().cell().operationsCovered(),
                        count -> count == 0 ? Words.UNKNOWN : Words.count((long) count))
                .means("how many of the workload's distinct operations one JVM reached.")
                .onlyIn(WIDE)
                .text(
                        "Mark",
                        line -> line.marks().stream()
                                .map(mark -> mark.kind().letter())
                                .collect(Collectors.joining()))
                .onlyIn(BRIEF);
        Columns.addWarnings(table, this, PAGE, WIDE);
        return table.build();
    }

    static double secondsPerPosition(Group.Entry entry) {
        Long visited = entry.result().facts().cell().positionsVisited();
        return visited == null ? Double.NaN : entry.seconds() / visited;
    }
}
