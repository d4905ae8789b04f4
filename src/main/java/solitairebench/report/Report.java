package solitairebench.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Leaderboard;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.SplitRaces;
import solitairebench.analysis.Words;
import solitairebench.report.document.Records;
import solitairebench.report.document.Section;
import solitairebench.report.document.Style;
import solitairebench.report.document.Table;
import solitairebench.report.runs.AdviceView;
import solitairebench.report.runs.AgreementView;
import solitairebench.report.runs.Answer;
import solitairebench.report.runs.CrossoverView;
import solitairebench.report.runs.Doubts;
import solitairebench.report.runs.Glossary;
import solitairebench.report.runs.JvmView;
import solitairebench.report.runs.NextSteps;
import solitairebench.report.runs.PuzzleView;
import solitairebench.report.runs.RunFacts;
import solitairebench.report.runs.ThreadsView;
import solitairebench.report.runs.WorkloadView;
import solitairebench.report.views.Columns;
import solitairebench.report.views.ComparisonView;
import solitairebench.report.views.GroupView;
import solitairebench.report.views.Ranking;
import solitairebench.report.views.SecondaryView;
import solitairebench.results.Dataset;
import solitairebench.results.FileNames;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.text.Folders;
import solitairebench.text.Output;

/** A dataset, ranked and ready to print. */
public final class Report {
    /** With more workloads than this, the terminal leaves out what would not fit on a page. */
    private static final int MOST_IN_FULL = 3;

    final Dataset dataset;
    final Glossary glossary;
    final Grouping grouping;
    final Leaderboard leaderboard;
    final List<Ranking> rankings = new ArrayList<>();
    /** Results without a rival, which share one table. */
    final List<Ranking> alone;

    final List<WorkloadView> workloads = new ArrayList<>();
    final List<PuzzleView> puzzles;
    final Optional<Comparison> comparison;
    private final Map<GroupKey, String> titles = new HashMap<>();
    private final Map<GroupKey, WorkloadView> workloadsByKey = new HashMap<>();

    public Report(Dataset dataset, Grouping grouping, Glossary glossary) {
        this.dataset = dataset;
        this.glossary = glossary;
        this.grouping = grouping;
        this.leaderboard = Leaderboard.of(dataset, grouping);
        this.comparison = Comparison.ofRun(dataset);
        Iterator<String> names = leaderboard
                .titles()
                .ofGroups(leaderboard.groups().stream().map(Group::key).toList())
                .iterator();
        leaderboard.groups().forEach(group -> titles.put(group.key(), names.next()));
        // A serial and a parallel version may share neither a class nor a method, only some of their parameters.
        List<SplitRaces> races = List.of(
                new SplitRaces(leaderboard.groups(), false),
                new SplitRaces(
                        leaderboard.groups().stream()
                                .filter(group -> group.entries().size() == 1
                                        && !group.key().params().isEmpty())
                                .toList(),
                        true));
        leaderboard.groups().forEach(group -> add(group, races));
        this.puzzles = PuzzleView.of(workloads, glossary);
        Predicate<Ranking> isAlone = ranking -> ranking instanceof GroupView view && view.isAlone();
        this.alone = rankings.stream().filter(isAlone).toList();
        rankings.removeIf(isAlone);
    }

    /** A failure that has no table to stand under is among the cautions. */
    private void add(Group group, List<SplitRaces> races) {
        Optional<WorkloadView> view = WorkloadView.of(group, dataset, glossary, grouping.baseline());
        if (view.isPresent()) {
            rankings.add(view.get());
            workloads.add(view.get());
            workloadsByKey.put(group.key(), view.get());
        } else if (!group.entries().isEmpty()) {
            Map<String, Group> otherParts = new TreeMap<>();
            races.stream()
                    .limit(group.entries().size() == 1 && !group.key().params().isEmpty() ? 2 : 1)
                    .flatMap(race -> race.otherParts(group).stream())
                    .forEach(other -> otherParts.put(titleOf(other), other));
            rankings.add(new GroupView(group, titleOf(group), otherParts));
        }
    }

    String titleOf(Group group) {
        return requireNonNull(titles.get(group.key()));
    }

    /** Returns nothing for a group that is no run's workload. */
    Optional<Ratio> classicRatio(Group group, Group.Entry entry) {
        return Optional.ofNullable(workloadsByKey.get(group.key())).map(view -> view.classicRatio(entry));
    }

    public List<PuzzleView> puzzles() {
        return puzzles;
    }

    public boolean hasScores() {
        return !dataset.measured().isEmpty();
    }

    public boolean wasTooBusy() {
        return dataset.runs().stream().anyMatch(RunInfo::keptNoFork);
    }

    /** Old against new, for a run that has both. */
    public Optional<Comparison> comparison() {
        return comparison;
    }

    public Section profiles() {
        return RunFacts.hotLines(dataset);
    }

    /** The answer comes first, unless it is to be what is left on the screen after a run. */
    public void print(Style style, boolean answerLast, Output output) {
        if (style.isForPeople()) {
            output.print(style.render(sections(style, answerLast)));
            return;
        }
        List<Map.Entry<Group, Group.Entry>> rows = leaderboard.groups().stream()
                .flatMap(group -> group.entries().stream().map(entry -> Map.entry(group, entry)))
                .toList();
        Records.print(style.format(), rows, row -> record(row.getKey(), row.getValue()), output);
        Stream.concat(leaderboard.guess().stream(), notes().stream()).forEach(output::note);
        Stream.concat(cautions().stream(), marks(false).stream()).forEach(output::warn);
    }

    /** The bare times of a run that is still going. */
    public List<Section> provisional() {
        return rankings.stream()
                .filter(view -> !view.group().entries().isEmpty())
                .map(view -> new Section(
                        "Provisional, after one round: " + view.title(),
                        List.of(),
                        Table.of(view.group().entries())
                                .name("Strategy", Group.Entry::implementation)
                                .quantity("Time/op", Group.Entry::seconds, Words::time)
                                .build(),
                        List.of()))
                .toList();
    }

    /** What limits the whole report. */
    List<String> cautions() {
        List<Result> failed = dataset.results().stream()
                .filter(result -> result.outcome().status() == RunInfo.Status.FAILED)
                .toList();
        List<String> names = leaderboard.titles().ofCells(failed);
        return Stream.of(
                        dataset.runs().stream().flatMap(run -> run.caveats().stream()),
                        dataset.skipped().stream(),
                        IntStream.range(0, failed.size())
                                .mapToObj(i -> names.get(i) + " "
                                        + failed.get(i).outcome().words()))
                .flatMap(some -> some)
                .distinct()
                .toList();
    }

    /** How the run was made, and how strong its evidence is. */
    List<String> notes() {
        return Stream.of(
                        leaderboard.titles().note().stream()
                                .filter(note -> workloads.size() < rankings.size() + alone.size()),
                        leaderboard.notes().stream(),
                        dataset.runs().stream()
                                .flatMap(run -> run.notes().stream())
                                .map(Folders::hidden))
                .flatMap(some -> some)
                .toList();
    }

    /** What each kind of mark on the rows means. Where a run's rows have only {@code letters}, it is a key to those. */
    List<String> marks(boolean letters) {
        return Stream.concat(rankings.stream(), alone.stream())
                .flatMap(view -> view.lines().stream()
                        .flatMap(line -> line.marks().stream())
                        .map(Mark::kind)
                        .map(kind -> letters && view instanceof WorkloadView
                                ? kind.letter() + ", " + kind.words() + ": " + kind.meaning() + "."
                                : NextSteps.explained(kind, view instanceof WorkloadView)))
                .distinct()
                .toList();
    }

    /** Says how the new code fared against the old, or each JVM against the first. Any other run has no verdict. */
    List<String> verdicts() {
        return comparison
                .map(sides -> new ComparisonView(sides).section().sentences())
                .orElseGet(() -> JvmView.of(workloads).stream()
                        .flatMap(view -> view.verdicts().stream())
                        .toList());
    }

    /** Says who won. */
    List<Section> answer() {
        List<Section> answer = new ArrayList<>();
        if (comparison.isPresent()) {
            answer.add(new ComparisonView(comparison.get()).section());
            answer.addAll(NextSteps.forComparison(comparison.get(), glossary));
            return answer;
        }
        answer.add(Section.saying(verdicts()));
        answer.addAll(Answer.winners(puzzles));
        return answer;
    }

    /** A comparison says for itself what would decide it. */
    List<Section> doubts(Doubts.Detail detail) {
        return comparison.isPresent() ? List.of() : Doubts.of(dataset, workloads, glossary, detail);
    }

    List<Section> crossings() {
        return CrossoverView.of(puzzles).stream().map(CrossoverView::pairs).toList();
    }

    /** What several workloads, JVMs or runs show together. */
    List<Section> studies() {
        List<Section> studies = new ArrayList<>(
                CrossoverView.of(puzzles).stream().map(CrossoverView::section).toList());
        studies.add(CrossoverView.disagreement(CrossoverView.of(puzzles)));
        studies.add(ThreadsView.of(workloads, glossary));
        JvmView.of(workloads).forEach(view -> studies.add(view.section()));
        var files = new FileNames(dataset.all().stream());
        List<Dataset> runs =
                dataset.eachRun().stream().filter(run -> !run.all().isEmpty()).toList();
        runs.stream()
                .skip(1)
                .forEach(later -> studies.addAll(AgreementView.of(
                        runs.get(0),
                        later,
                        files.ofRun(runs.get(0).all().get(0)),
                        files.ofRun(later.all().get(0)),
                        glossary)));
        return studies;
    }

    private List<Section> sections(Style style, boolean answerLast) {
        boolean terse = !style.wide() && workloads.size() > MOST_IN_FULL;
        List<Section> tables = new ArrayList<>(
                rankings.stream().map(ranking -> ranking.section(terse)).toList());
        tables.addAll(List.of(GroupView.ofAlone(alone), profiles(), SecondaryView.of(dataset, leaderboard.titles())));
        if (style.wide()) {
            tables.add(AdviceView.usualCases(dataset, glossary));
            tables.addAll(crossings());
        }
        List<Section> studies = studies();
        List<Section> answer = answer();
        Stream<String> columns = Stream.of(tables, studies, comparison.isPresent() ? List.<Section>of() : answer)
                .flatMap(List::stream)
                .flatMap(section -> section.table().in(style.view()).stream())
                .filter(column -> !column.meaning().isEmpty())
                .map(column -> column.heading() + ": " + column.meaning())
                .distinct();
        List<Section> evidence = new ArrayList<>(tables);
        evidence.add(Section.list(
                "Notes",
                Stream.of(columns, marks(!style.wide()).stream(), notes().stream())
                        .flatMap(some -> some)
                        .toList()));
        evidence.add(Section.list("Machine", RunFacts.machine(dataset)));
        List<Section> above = List.of(Section.saying(
                Stream.concat(leaderboard.guess().stream(), cautions().stream()).toList()));
        Doubts.Detail detail = style.wide() ? Doubts.Detail.ALL : terse ? Doubts.Detail.WINNERS : Doubts.Detail.TABLES;
        List<Section> doubts = terse ? firstOf(doubts(detail)) : doubts(detail);
        return (answerLast
                        ? Stream.of(above, evidence, studies, doubts, answer)
                        : Stream.of(above, answer, doubts, studies, evidence))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Section> firstOf(List<Section> doubts) {
        return doubts.size() < 2
                ? doubts
                : List.of(
                        doubts.get(0),
                        Section.saying(List.of("For " + Words.count(doubts.size() - 1, "more workload")
                                + " in doubt, see the page or report --wide.")));
    }

    private JsonNode record(Group group, Group.Entry entry) {
        Result.Score score = entry.result().score();
        ObjectNode record = Records.of(entry.result().cell())
                .put("score", Records.finite(score.primary().score()))
                .put("error", Records.finite(score.primary().error()))
                .put("unit", score.primary().unit())
                .put("implementation", entry.implementation())
                .put("rank", entry.rank() == 0 ? null : Integer.valueOf(entry.rank()));
        ObjectNode secondary = Records.put(record, "ratio", entry.ratio()).putObject("secondary");
        score.secondary()
                .forEach((label, metric) -> secondary
                        .putObject(label)
                        .put("score", Records.finite(metric.score()))
                        .put("unit", metric.unit()));
        classicRatio(group, entry).ifPresent(ratio -> Records.put(record, "classicRatio", ratio));
        if (!entry.marks().isEmpty()) {
            record.put("warning", Columns.marks(entry.marks()));
        }
        String table = group.key().origin().name().isEmpty()
                ? entry.result().source().table()
                : group.key().origin().name();
        return table.isEmpty() ? record : record.put("table", table);
    }
}
