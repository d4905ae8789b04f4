package solitairebench.report.runs;

import static solitairebench.report.document.Table.View.BRIEF;
import static solitairebench.report.document.Table.View.PAGE;
import static solitairebench.report.document.Table.View.WIDE;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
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
import solitairebench.results.CellInfo;
import solitairebench.results.CellName;
import solitairebench.results.Dataset;
import solitairebench.results.Facts;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/**
 * The strategies on one workload. The classic ones come first, ranked among themselves, and the others follow on the same
 * scale.
 *
 * @param classic the classic strategies by themselves, if there are any
 * @param scale what every ratio refers to, if anything was measured
 */
public record WorkloadView(
        Group group, RunInfo run, RunInfo.WorkloadInfo workload, Optional<Group> classic, Optional<Group.Entry> scale)
        implements Ranking {
    /** Less than this is no reason for anything. */
    private static final double NOTABLE_BYTES = 1024;

    /** Empty unless the group's rivals are the strategies of one run. {@code baseline} is the user's choice, if any. */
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
                        && !entry.result().facts().extraThreadCount())
                .findFirst();
    }

    CellInfo cellOf(Group.Entry entry) {
        return run.cellsOf(workload).stream()
                .filter(cell -> cell.name().equals(CellName.of(entry.result())))
                .findFirst()
                .orElseThrow();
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
        return group.rivals().anyMatch(rival -> rival.result().facts().side() == Side.OLD);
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

    @Override
    public List<Line> lines() {
        List<Group.Entry> five = contest().map(Group::entries).orElse(List.of());
        List<Line> lines = new ArrayList<>();
        for (Group.Entry ranked : five) {
            Group.Entry entry = group.find(ranked.implementation()).orElseThrow();
            lines.add(new Line(
                    entry,
                    ranked.rank(),
                    entry.over(baseline()),
                    Stream.concat(ranked.marks().stream(), entry.marks().stream())
                            .distinct()
                            .toList()));
        }
        group.entries().stream()
                .filter(entry ->
                        five.stream().noneMatch(ranked -> ranked.rival().equals(entry.rival())))
                .forEach(entry -> lines.add(
                        new Line(entry, five.isEmpty() ? entry.rank() : 0, entry.over(baseline()), entry.marks())));
        return lines;
    }

    @Override
    public Section section() {
        List<String> sentences = new ArrayList<>(List.of(description() + rounds()));
        Optional<Group> five = contest().filter(some -> !isAllClassic());
        five.ifPresent(some -> sentences.add("Of the classic strategies, " + Winner.of(some, Names::code)));
        if (five.isEmpty()
                || !five.get()
                        .entries()
                        .get(0)
                        .rival()
                        .equals(group.entries().get(0).rival())) {
            sentences.add((five.isEmpty() ? "" : "Of all, ") + Winner.of(group, Names::code));
        }
        return new Section(
                title(),
                sentences,
                table(),
                group.absent().stream()
                        .map(rival -> Names.code(rival.name()) + " "
                                + rival.result().outcome().words())
                        .toList());
    }

    /** Its inputs, and how much of the table they reach. */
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
        Table.Builder<Line> table = Table.of(lines())
                .number("Rank", Columns::rank)
                .means(
                        "1 plus the number of rivals that are clearly faster. Where there are classic strategies, only they are ranked.")
                .name("Strategy", line -> line.entry().implementation())
                .onlyIn(BRIEF, PAGE)
                .name("Implementation", line -> line.entry().implementation())
                .onlyIn(WIDE);
        Columns.addTimes(
                table,
                this,
                "the time for one " + (workload.isOfARecurrence() ? "input" : "deal or one batch of boards")
                        + ", once the JVM is warm.",
                "the time over that of the baseline, which is the fastest classic strategy where there are several. 2 takes twice as long.",
                PAGE,
                WIDE);
        Columns.addAllocation(table, PAGE, WIDE);
        table.quantity("Per position", line -> secondsPerPosition(line.entry()), Words::time)
                .means("the time over the positions that a classic strategy visits.")
                .onlyIn(WIDE)
                .quantity("First op", line -> CostCurve.firstSeconds(line.result()), Words::time)
                .means("the time to the first answer in a new JVM, with construction and class loading.")
                .onlyIn(PAGE, WIDE)
                .quantity("Retained", line -> line.result().facts().retainedBytes(), Words::bytes)
                .means("the memory that the solver keeps between operations.")
                .onlyIn(WIDE)
                .quantity("Heap", line -> line.result().facts().heapBytes(), Words::bytes)
                .means("an -Xmx in which it was seen to run, with a little to spare.")
                .number(
                        "Stack",
                        line -> Optional.ofNullable(cellOf(line.entry()).stackBytes())
                                .map(bytes -> "-Xss" + (bytes >> 20) + "m")
                                .orElse(""))
                .means("a stack in half of which it was seen to run.")
                .quantity(
                        "Covered",
                        line -> line.result().facts().operationsCovered(),
                        count -> Words.count((long) count))
                .means("how many of the workload's distinct operations one JVM reached.")
                .onlyIn(WIDE)
                .note("Why", line -> why(line.entry()))
                .onlyIn(BRIEF, PAGE);
        Columns.addWarnings(table, this);
        return table.build();
    }

    private static double secondsPerPosition(Group.Entry entry) {
        return entry.seconds() / entry.result().facts().positionsVisited();
    }

    /** A time is the positions visited times the cost of each, and that cost follows the memory which they lie in. */
    private static String why(Group.Entry entry) {
        Facts facts = entry.result().facts();
        var reasons = new StringJoiner(" ");
        String threads = facts.threads() > 1 ? " on " + facts.threads() + " threads." : ".";
        if (Double.isFinite(secondsPerPosition(entry))) {
            reasons.add("Visits " + Words.number(facts.positionsVisited()) + " positions, at "
                    + Words.time(secondsPerPosition(entry)) + " each" + threads);
        }
        if (!Double.isNaN(facts.retainedBytes())) {
            reasons.add("Works in " + Words.bytes(facts.retainedBytes()) + (reasons.length() == 0 ? threads : "."));
        }
        if (entry.result().allocation() >= NOTABLE_BYTES && facts.threads() == 1) {
            reasons.add("Allocates " + Words.bytes(entry.result().allocation()) + " each time.");
        }
        return reasons.toString();
    }
}
