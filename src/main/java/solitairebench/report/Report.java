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
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.text.Output;

/** A dataset, ranked and ready to print. */
public final class Report {
    private final Dataset dataset;
    private final Leaderboard leaderboard;
    private final List<GroupView> groups;

    public Report(Dataset dataset, Grouping grouping) {
        this.dataset = dataset;
        this.leaderboard = Leaderboard.of(dataset.results(), grouping);
        RunInfo run = dataset.run().orElse(null);
        this.groups = leaderboard.groups().stream()
                .map(group -> new GroupView(group, run))
                .toList();
    }

    public void print(Format format, Output output) {
        switch (format) {
            case TEXT -> output.print(Terminal.render(sections()));
            case MARKDOWN -> output.print(Markdown.render(sections()));
            case CSV -> Records.csv(List.of(), leaderboard.entries().toList(), Report::record, output::print);
            case JSON -> Records.json(leaderboard.entries().toList(), Report::record, output::print);
        }
    }

    /** What was taken for the implementation, and how to change that. */
    public Optional<String> guess() {
        return leaderboard.guess();
    }

    /** How the run was made, and how to read the tables. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(leaderboard.notes());
        dataset.runs().forEach(run -> notes.addAll(run.notes()));
        notes.add("A ratio is time over the baseline's, so above 1 is slower. Equal ranks cannot be told apart.");
        return notes;
    }

    public List<String> warnings() {
        return Stream.concat(cautions().stream(), leaderboard.warnings().stream())
                .toList();
    }

    /** What limits the whole report. */
    public List<String> cautions() {
        return Stream.concat(dataset.runs().stream().flatMap(run -> run.caveats().stream()), dataset.skipped().stream())
                .toList();
    }

    /** Old against new, for a run that has both. */
    public Optional<Comparison> comparison() {
        return Comparison.ofSides(dataset);
    }

    public String profilesAsText() {
        return profiles()
                .map(section -> "\n" + Terminal.render(List.of(section)))
                .orElse("");
    }

    Dataset dataset() {
        return dataset;
    }

    List<GroupView> groups() {
        return groups;
    }

    Optional<Section> advice() {
        return dataset.run().filter(RunInfo::hasPlainScores).map(run -> AdviceView.usualCases(run, dataset.results()));
    }

    Optional<Section> beforeAndAfter() {
        return comparison().map(comparison -> ComparisonView.section("Before and after", comparison));
    }

    Optional<Section> profiles() {
        return dataset.run().map(RunFacts::hotLines).filter(section -> !section.isEmpty());
    }

    /** The cells that stand in no table, because none of their rivals has a result either. */
    List<Section> unmeasured() {
        return dataset.run().stream()
                .flatMap(run -> run.workloads().stream()
                        .map(workload -> Section.list(
                                workload.title(),
                                GroupView.absent(run.cellsOf(workload).stream()
                                        .filter(cell -> groups.stream().noneMatch(view -> view.wouldHold(cell)))))))
                .filter(section -> !section.isEmpty())
                .toList();
    }

    private List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        guess().ifPresent(guess -> sections.add(new Section("", List.of(guess), Table.EMPTY, List.of())));
        groups.forEach(view -> sections.add(view.section()));
        sections.addAll(unmeasured());
        JvmView.of(groups).forEach(view -> sections.add(view.section()));
        profiles().ifPresent(sections::add);
        sections.add(Section.list("Notes", notes()));
        sections.add(Section.list("Warnings", warnings()));
        sections.add(RunFacts.machine(dataset));
        advice().ifPresent(sections::add);
        beforeAndAfter().ifPresent(sections::add);
        return sections;
    }

    private static JsonNode record(Group.Entry entry) {
        Result result = entry.result();
        ObjectNode record = Records.of(result.cell())
                .put("score", Records.finite(result.primary().score()))
                .put("error", Records.finite(result.primary().error()))
                .put("unit", result.primary().unit())
                .put("implementation", entry.implementation())
                .put("rank", entry.rank() == 0 ? null : Integer.valueOf(entry.rank()))
                .put("ratio", Records.finite(entry.ratio().value()))
                .put("ratioLow", Records.finite(entry.ratio().low()))
                .put("ratioHigh", Records.finite(entry.ratio().high()));
        ObjectNode secondary = record.putObject("secondary");
        result.secondary()
                .forEach((label, metric) -> secondary
                        .putObject(label)
                        .put("score", Records.finite(metric.score()))
                        .put("unit", metric.unit()));
        return entry.marks().isEmpty() ? record : record.put("warning", GroupView.marks(entry));
    }
}
