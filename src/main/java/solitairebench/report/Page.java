package solitairebench.report;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.GroupKey;
import solitairebench.analysis.Words;
import solitairebench.report.charts.Plot;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.report.runs.AdviceView;
import solitairebench.report.runs.Answer;
import solitairebench.report.runs.CrossoverView;
import solitairebench.report.runs.Doubts;
import solitairebench.report.runs.RunFacts;
import solitairebench.report.runs.RunPlots;
import solitairebench.report.runs.WorkloadView;
import solitairebench.report.views.Columns;
import solitairebench.report.views.GroupView;
import solitairebench.report.views.Plots;
import solitairebench.report.views.Ranking;
import solitairebench.report.views.SecondaryView;
import solitairebench.report.views.Sweeps;

/**
 * What a report's page shows, and in what order. It is written for a reader who has never seen the project.
 *
 * @param verdicts how a change or a JVM fared, which stands before all else
 * @param opening what stands above the contents
 * @param more what is folded away
 * @param shortfalls what could not be drawn
 */
record Page(
        String title,
        List<String> verdicts,
        String lead,
        List<String> cautions,
        List<Section> opening,
        List<Section> main,
        List<Section> more,
        List<Section> closing,

        List<String> shortfalls) {
    private static final int MOST_RANKINGS = 100;
    private static final int MOST_LINE_CHARTS = 50;

    static Page of(Report report) {
        List<Section> opening = new ArrayList<>();
        if (report.comparison.isEmpty()) {
            opening.add(Section.of(Table.EMPTY)
                    .with(report.puzzles.stream()
                            .flatMap(puzzle -> puzzle.overview(report.glossary).stream())
                            .toList()));
        }
        List<String> verdicts = report.verdicts();
        report.answer().forEach(section -> opening.add(section.without(verdicts)));
        opening.addAll(Answer.terms(report.puzzles));

        List<Section> main = new ArrayList<>(report.studies());
        if (report.comparison.isEmpty()) {
            main.add(CrossoverView.lacking(report.puzzles));
        }
        main.add(AdviceView.usualCases(report.dataset, report.glossary));

        List<Section> more = new ArrayList<>(report.crossings());

        Set<GroupKey> headlines = report.puzzles.stream()
                .flatMap(puzzle -> puzzle.headlines().stream())
                .map(view -> view.group().key())
                .collect(Collectors.toSet());
        for (int i = 0; i < report.rankings.size(); i++) {
            Ranking ranking = report.rankings.get(i);
            boolean folded = ranking instanceof WorkloadView view
                    && view.workload().scaleOnly()
                    && !headlines.contains(view.group().key());
            boolean drawn = i < MOST_RANKINGS && ranking.group().entries().size() > (folded ? 1 : 0);
            List<Plot> ratios = drawn ? List.of(Plots.ratios(ranking)) : List.of();
            List<Plot> further = !drawn
                    ? List.of()
                    : Stream.concat(
                                    Plots.throughput(ranking).stream(),
                                    !folded && ranking instanceof WorkloadView view
                                            ? RunPlots.tradeOffs(view).stream()
                                            : Stream.of())
                            .toList();
            if (folded) {
                more.add(ranking.section(false)
                        .with(Stream.concat(ratios.stream(), further.stream()).toList()));
            } else {
                main.add(ranking.section(false).with(ratios));
                more.add(Section.list(ranking.title() + ": more charts", List.of())
                        .with(further));
            }
        }
        main.add(GroupView.ofAlone(report.alone));
        List<Plot> lines = lines(report);
        main.add(Section.list("How the time grows", List.of())
                .with(lines.stream().limit(MOST_LINE_CHARTS).toList()));
        main.addAll(List.of(
                RunFacts.strategies(report.puzzles, report.glossary),
                report.profiles(),
                SecondaryView.of(report.dataset, report.leaderboard.titles())));
        return new Page(
                title(report),
                verdicts,
                lead(report),
                report.cautions(),
                opening,
                main,
                more,
                closing(report),
                report.rankings.size() > MOST_RANKINGS || lines.size() > MOST_LINE_CHARTS
                        ? List.of("Only the first " + MOST_RANKINGS + " groups and " + MOST_LINE_CHARTS
                                + " line charts are drawn; the tables hold every result.")
                        : List.of());
    }

    private static List<Plot> lines(Report report) {
        var sweeps = new Sweeps();
        Stream.concat(report.rankings.stream(), report.alone.stream())
                .filter(ranking ->
                        ranking instanceof GroupView && ranking.group().isPerOperation())
                .forEach(ranking -> sweeps.addParameters(ranking.group()));
        return Stream.concat(
                        sweeps.plots(report.leaderboard.titles()::ofGroups).stream(),
                        report.puzzles.stream().flatMap(puzzle -> RunPlots.scale(puzzle).stream()))
                .toList();
    }

    private static List<Section> closing(Report report) {
        List<Section> closing = new ArrayList<>(List.of(Section.list(Columns.WARNINGS, report.marks(false))));
        closing.addAll(report.doubts(Doubts.Detail.ALL));
        closing.add(Section.list(
                "How it was measured",
                Stream.concat(report.notes().stream(), RunFacts.machine(report.dataset).stream())
                        .toList()));
        return closing;
    }

    private static String title(Report report) {
        if (report.puzzles.isEmpty()) {
            return "JMH results of "
                    + Words.list(report.dataset.results().stream()
                            .map(result -> String.valueOf(
                                    Path.of(result.source().file()).getFileName()))
                            .distinct()
                            .toList());
        }
        return Words.list(report.puzzles.stream()
                        .map(view -> view.puzzle().title())
                        .distinct()
                        .toList())
                + (report.comparison.isPresent() ? ": did the change help?" : ": which solver is the fastest?");
    }

    private static String lead(Report report) {
        if (report.puzzles.isEmpty()) {
            return Words.count(report.dataset.measured().size(), "result")
                    + " of the Java benchmark harness JMH, ranked in "
                    + Words.count(report.rankings.size() + Math.min(1, report.alone.size()), "table")
                    + (report.dataset.runs().isEmpty() ? "; JMH's files do not record the machine. " : ". ")
                    + report.leaderboard.guess().orElse("");
        }
        String classic = report.comparison.isEmpty()
                        && report.workloads.stream()
                                .anyMatch(view -> view.classic().isPresent())
                ? " The classic strategies run one plain search, and differ only in where they keep its positions (the states of the game) and in what order they visit them. The table is all the positions that bottom-up fills."
                : "";
        boolean own = report.workloads.stream().allMatch(view -> view.workload().isOfARecurrence());
        return (report.comparison.isPresent()
                        ? "The old and the new code of a Java solver"
                        : own
                                ? "Versions of one Java class, called strategies, each with another way to remember results,"
                                : "Java solvers, called strategies,")
                + " were checked and then timed with JMH on named sets of inputs, called workloads, on "
                + report.dataset.runs().stream()
                        .map(run -> run.machine().cpu() + ", "
                                + Words.count(run.machine().cores(), "core") + ", "
                                + run.machine().jdk())
                        .distinct()
                        .collect(Collectors.joining(" and on "))
                + "." + classic;
    }

    /** Returns the label of the folded part, which names only what is there. */
    String summaryOfMore() {
        List<Plot> plots =
                more.stream().flatMap(section -> section.plots().stream()).toList();
        return "More: "
                + Stream.of(
                                more.stream()
                                                .anyMatch(section ->
                                                        section.table().rowCount() == 0
                                                                && !section.items()
                                                                        .isEmpty())
                                        ? "who overtakes whom"
                                        : "",
                                plots.stream().anyMatch(plot -> plot.quantity() == Plot.Quantity.PER_SECOND)
                                        ? "throughput"
                                        : "",
                                plots.stream().anyMatch(plot -> plot.kind() == Plot.ChartType.LINES)
                                        ? "cold starts"
                                        : "",
                                plots.stream().anyMatch(plot -> plot.kind() == Plot.ChartType.MEMORY) ? "memory" : "",
                                more.stream()
                                                .anyMatch(section ->
                                                        section.table().rowCount() > 0)
                                        ? "further workloads"
                                        : "")
                        .filter(part -> !part.isEmpty())
                        .collect(joining(", "));
    }

    Stream<Plot> plots() {
        return Stream.of(opening, main, more).flatMap(List::stream).flatMap(section -> section.plots().stream());
    }
}
