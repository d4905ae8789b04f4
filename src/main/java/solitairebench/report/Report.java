package solitairebench.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.analysis.Group;
import solitairebench.analysis.Leaderboard;
import solitairebench.analysis.Words;
import solitairebench.results.Dataset;
import solitairebench.results.Json;
import solitairebench.results.Machine;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/** A dataset, ranked and ready to print. */
public final class Report {
    private static final int MOST_VERDICTS = 20;

    private final Dataset dataset;
    private final Leaderboard leaderboard;
    private final List<GroupView> groups;

    public Report(Dataset dataset, @Nullable String by, @Nullable String baseline) {
        this.dataset = dataset;
        this.leaderboard = Leaderboard.of(dataset.results(), by, baseline);
        RunInfo run = dataset.run().orElse(null);
        this.groups = leaderboard.groups().stream()
                .map(group -> new GroupView(group, run))
                .toList();
    }

    public String render(Format format) {
        return switch (format) {
            case TEXT -> Terminal.render(sections());
            case MARKDOWN -> Markdown.render(sections());
            case CSV -> Records.csv(records());
            case JSON -> Json.write(records());
        };
    }

    /** What was inferred, and how to read the tables. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(leaderboard.notes());
        notes.add("A ratio is time over the baseline's, so above 1 is slower. Equal ranks cannot be told apart.");
        return notes;
    }

    public List<String> warnings() {
        return Stream.concat(
                        dataset.runs().stream().flatMap(run -> run.caveats().stream()), leaderboard.warnings().stream())
                .toList();
    }

    Dataset dataset() {
        return dataset;
    }

    List<GroupView> groups() {
        return groups;
    }

    Optional<Section> advice() {
        return dataset.run().map(run -> AdviceView.usualCases(run, dataset.results()));
    }

    Section verdict() {
        List<GroupView> shown = groups.stream()
                .sorted(Comparator.comparing(GroupView::isScaleOnly))
                .filter(group -> !group.isScaleOnly() || groups.size() <= MOST_VERDICTS)
                .limit(MOST_VERDICTS)
                .toList();
        Table table = Table.of(shown)
                .text("Group", GroupView::title)
                .text("Verdict", GroupView::verdict)
                .build();
        List<String> more = shown.size() == groups.size()
                ? List.of()
                : List.of(Words.count(groups.size() - shown.size(), "more group") + " below.");
        return new Section("Verdict", overall(), table, more);
    }

    private List<String> overall() {
        List<Group> contests = leaderboard.groups().stream()
                .filter(group -> group.entries().size() > 1)
                .toList();
        Map<String, Long> wins = contests.stream()
                .filter(group -> group.leaders().size() == 1)
                .collect(Collectors.groupingBy(
                        group -> group.leaders().get(0).implementation(), TreeMap::new, Collectors.counting()));
        if (contests.size() < 2 || wins.isEmpty()) {
            return List.of();
        }
        List<String> winners = wins.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(win -> win.getKey() + " in " + win.getValue())
                .toList();
        return List.of("Clear winners in the " + Words.count(contests.size()) + " contested groups: "
                + Words.list(winners) + ".");
    }

    /** The workloads on which no strategy has a result, and which therefore have no group. */
    List<Section> unmeasured() {
        return dataset.run().stream()
                .flatMap(run -> run.workloads().stream()
                        .filter(workload ->
                                dataset.results().stream().noneMatch(result -> workload.holds(result.cell())))
                        .map(workload -> Section.list(workload.title(), GroupView.absent(run, workload))))
                .toList();
    }

    Section machine() {
        List<String> facts = new ArrayList<>();
        for (RunInfo run : dataset.runs()) {
            Machine machine = run.machine();
            facts.add(machine.cpu() + ", " + Words.count(machine.cores(), "core") + ", " + machine.os() + ", load "
                    + Words.number(machine.load()) + " at the start");
            facts.add(machine.jdk() + ", " + machine.collector() + ", " + String.join(" ", machine.jvmFlags()));
            facts.add("Preset " + run.preset() + ", " + Words.count(run.rounds(), "round") + ", seed " + run.seed()
                    + ", commit " + run.commit() + ", started " + run.started());
        }
        if (facts.isEmpty()) {
            facts.addAll(dataset.jvms());
            facts.add("JMH's files do not record the machine.");
        }
        return Section.list("Machine", facts);
    }

    private List<Section> sections() {
        List<Section> sections =
                new ArrayList<>(groups.stream().map(GroupView::section).toList());
        sections.addAll(unmeasured());
        sections.add(Section.list("Notes", notes()));
        sections.add(Section.list("Warnings", warnings()));
        sections.add(machine());
        advice().ifPresent(sections::add);
        return sections;
    }

    private List<ObjectNode> records() {
        return leaderboard.entries().map(Report::record).toList();
    }

    private static ObjectNode record(Group.Entry entry) {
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
        return record;
    }
}
