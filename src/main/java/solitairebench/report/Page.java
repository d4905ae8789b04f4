package solitairebench.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.Words;
import solitairebench.report.charts.Plot;

/**
 * What a report's page shows, and in what order. It is written for a reader who has never seen the project.
 *
 * @param opening what stands above the contents
 * @param more what is folded away
 * @param offPage charts that are only written as files
 * @param shortfalls what could not be drawn
 */
record Page(
        String title,
        String lead,
        List<String> cautions,
        List<Section> opening,
        List<Section> main,
        List<Section> more,
        List<Section> closing,
        List<Plot> offPage,
        List<String> shortfalls) {
    private static final int MOST_RANKINGS = 100;
    private static final int MOST_LINE_CHARTS = 50;

    static Page of(Report report) {
        List<GroupView> groups = report.groups;
        List<PuzzleView> puzzles = PuzzleView.of(groups, report.glossary);
        List<Section> opening = new ArrayList<>();
        report.comparison.ifPresentOrElse(
                comparison -> opening.add(ComparisonView.section(comparison).with(Plots.beforeAndAfter(comparison))),
                () -> opening.add(Answer.of(groups, report.glossary)));
        List<Section> main = new ArrayList<>();
        puzzles.forEach(puzzle -> main.addAll(puzzle.classicSections()));
        main.add(RunFacts.otherStrategies(report.dataset, report.glossary));
        main.add(AdviceView.usualCases(report.dataset, report.glossary));
        JvmView.of(groups).forEach(view -> main.add(view.section().with(List.of(Plots.byJvm(view)))));

        boolean foldsScale =
                groups.stream().map(GroupView::isScaleOnly).distinct().count() > 1;
        List<Section> more = new ArrayList<>();
        List<Plot> offPage = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            GroupView view = groups.get(i);
            boolean folded = foldsScale && view.isScaleOnly();
            boolean contested = view.group().entries().size() > 1;
            List<Plot> ranking = new ArrayList<>();
            if (i < MOST_RANKINGS && !view.group().entries().isEmpty() && (contested || !folded)) {
                (contested ? ranking : offPage).add(Plots.ratios(view.title(), view, view.group()));
                offPage.addAll(Plots.throughput(view));
                more.add(Section.of(Table.EMPTY).with(folded ? List.of() : Plots.tradeOffs(view)));
            }
            (folded ? more : main).add(view.section().with(ranking));
        }
        List<Plot> lines = Plots.lines(groups).limit(MOST_LINE_CHARTS + 1L).toList();
        main.add(Section.list("How the time grows", List.of())
                .with(lines.stream().limit(MOST_LINE_CHARTS).toList()));
        main.add(report.profiles());
        return new Page(
                title(report, puzzles),
                lead(report, puzzles),
                report.cautions(),
                opening,
                main,
                more,
                List.of(Section.list(
                        "How it was measured",
                        Stream.concat(report.notes().stream(), RunFacts.machine(report.dataset).stream())
                                .toList())),
                offPage,
                groups.size() > MOST_RANKINGS || lines.size() > MOST_LINE_CHARTS
                        ? List.of("Only the first " + MOST_RANKINGS + " groups and " + MOST_LINE_CHARTS
                                + " line charts are drawn; the tables hold every result.")
                        : List.of());
    }

    private static String title(Report report, List<PuzzleView> puzzles) {
        if (puzzles.isEmpty()) {
            return "JMH results of "
                    + Words.list(report.dataset.results().stream()
                            .map(result -> String.valueOf(
                                    Path.of(result.source().file()).getFileName()))
                            .distinct()
                            .toList());
        }
        return Words.list(puzzles.stream().map(view -> view.puzzle().title()).toList())
                + (report.comparison.isPresent() ? ": did the change help?" : ": which solver is the fastest?");
    }

    private static String lead(Report report, List<PuzzleView> puzzles) {
        if (puzzles.isEmpty()) {
            return Words.count(report.dataset.measured().size(), "result")
                    + " of the Java benchmark harness JMH, ranked in "
                    + Words.count(report.groups.size(), "table")
                    + (report.dataset.runs().isEmpty() ? "; JMH's files do not record the machine. " : ". ")
                    + report.leaderboard.guess().orElse("");
        }
        String subject = report.comparison.isPresent()
                ? "The old and the new code of a Java solver"
                : "Java solvers, called strategies,";
        return subject + " for " + (puzzles.size() == 1 ? "this puzzle" : "these puzzles")
                + " were checked and then timed with JMH on named sets of inputs, called workloads. They ran on "
                + report.dataset.runs().stream()
                        .map(run -> RunFacts.hardware(run.machine()) + ", "
                                + run.machine().jdk())
                        .distinct()
                        .collect(Collectors.joining(" and on "))
                + ".";
    }

    Stream<Plot> plots() {
        return Stream.concat(
                Stream.of(opening, main, more).flatMap(List::stream).flatMap(section -> section.plots().stream()),
                offPage.stream());
    }
}
