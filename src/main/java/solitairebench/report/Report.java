package solitairebench.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Group;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Leaderboard;
import solitairebench.analysis.Words;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.text.Folders;
import solitairebench.text.Output;

/** A dataset, ranked and ready to print. */
public final class Report {
    final Dataset dataset;
    final Glossary glossary;
    final Grouping grouping;
    final Leaderboard leaderboard;
    final List<GroupView> groups;
    final Optional<Comparison> comparison;

    public Report(Dataset dataset, Grouping grouping, Glossary glossary) {
        this.dataset = dataset;
        this.glossary = glossary;
        this.grouping = grouping;
        this.leaderboard = Leaderboard.of(dataset, grouping);
        this.comparison = Comparison.ofRun(dataset);
        // A failure that has no table to stand under is among the cautions.
        this.groups = leaderboard.groups().stream()
                .map(group -> GroupView.of(group, glossary))
                .filter(view ->
                        view.workload().isPresent() || !view.group().entries().isEmpty())
                .toList();
    }

    /** The answer comes first, unless it is to be what is left on the screen after a run. */
    public void print(Style style, boolean answerLast, Output output) {
        if (style.isForPeople()) {
            output.print(style.render(sections(style, answerLast)));
            return;
        }
        Records.print(style.format(), leaderboard.entries().toList(), Report::record, output);
        Stream.concat(leaderboard.guess().stream(), notes().stream()).forEach(output::note);
        Stream.concat(cautions().stream(), leaderboard.marks().stream()).forEach(output::warn);
    }

    public boolean hasScores() {
        return !dataset.measured().isEmpty();
    }

    /** Old against new, for a run that has both. */
    public Optional<Comparison> comparison() {
        return comparison;
    }

    public Section profiles() {
        return RunFacts.hotLines(dataset);
    }

    /** The bare times of a run that is still going. */
    public List<Section> provisional() {
        return groups.stream()
                .filter(view -> !view.group().entries().isEmpty())
                .map(view -> new Section(
                        "Provisional, after one round: " + view.title(),
                        List.of(),
                        Table.of(view.group().entries())
                                .text("Strategy", Group.Entry::implementation)
                                .quantity("Time/op", Group.Entry::seconds, Words::time)
                                .build(),
                        List.of()))
                .toList();
    }

    /** What limits the whole report. */
    List<String> cautions() {
        Stream<String> failures = dataset.results().stream()
                .filter(result -> result.outcome().status() == RunInfo.Status.FAILED)
                .map(result ->
                        GroupView.titleOf(result) + " " + result.outcome().words());
        return Stream.of(
                        dataset.runs().stream().flatMap(run -> run.caveats().stream()),
                        dataset.skipped().stream(),
                        failures)
                .flatMap(some -> some)
                .distinct()
                .toList();
    }

    /** How the run was made, and how strong its evidence is. */
    List<String> notes() {
        return Stream.concat(
                        leaderboard.notes().stream(),
                        dataset.runs().stream()
                                .flatMap(run -> run.notes().stream())
                                .map(Folders::hidden))
                .toList();
    }

    private List<Section> sections(Style style, boolean answerLast) {
        List<Section> answer = new ArrayList<>();
        comparison.map(ComparisonView::section).ifPresent(answer::add);
        answer.add(Answer.of(groups, glossary));
        List<Section> tables =
                new ArrayList<>(groups.stream().map(GroupView::section).toList());
        JvmView.of(groups).forEach(view -> tables.add(view.section()));
        tables.add(profiles());
        if (style.wide()) {
            tables.add(AdviceView.usualCases(dataset, glossary));
        }
        Stream<String> columns = tables.stream()
                .flatMap(section -> section.table().in(style.view()).stream())
                .filter(column -> !column.meaning().isEmpty())
                .map(column -> column.heading() + ": " + column.meaning())
                .distinct();
        List<Section> sections = new ArrayList<>();
        sections.add(Section.saying(
                Stream.concat(leaderboard.guess().stream(), cautions().stream()).toList()));
        sections.addAll(tables);
        sections.add(Section.list(
                "Notes",
                Stream.of(columns, leaderboard.marks().stream(), notes().stream())
                        .flatMap(some -> some)
                        .toList()));
        sections.add(Section.list("Machine", RunFacts.machine(dataset)));
        sections.addAll(answerLast ? sections.size() : 1, answer);
        return sections;
    }

    private static JsonNode record(Group.Entry entry) {
        Result.Score score = entry.result().score();
        ObjectNode record = Records.of(entry.result().cell())
                .put("score", Records.finite(score.primary().score()))
                .put("error", Records.finite(score.primary().error()))
                .put("unit", score.primary().unit())
                .put("implementation", entry.implementation())
                .put("rank", entry.rank() == 0 ? null : Integer.valueOf(entry.rank()));
        ObjectNode secondary = Records.put(record, entry.ratio()).putObject("secondary");
        score.secondary()
                .forEach((label, metric) -> secondary
                        .putObject(label)
                        .put("score", Records.finite(metric.score()))
                        .put("unit", metric.unit()));
        if (!entry.marks().isEmpty()) {
            record.put("warning", GroupView.marks(entry));
        }
        String table = entry.result().source().table();
        return table.isEmpty() ? record : record.put("table", table);
    }
}
