package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.report.charts.Plot;
import solitairebench.results.RunInfo;

/** What a report's page shows, and in what order. */
final class Outline {
    private static final int MOST_RANKINGS = 100;
    private static final int MOST_LINE_CHARTS = 50;

    /** A section with its charts. */
    record Part(Section section, List<Plot> plots) {
        static Part of(Section section) {
            return new Part(section, List.of());
        }
    }

    /** What stands above the contents. */
    final List<Part> opening = new ArrayList<>();

    final List<Part> main = new ArrayList<>();

    /** The scale study, which is folded. */
    final List<Part> scale = new ArrayList<>();

    final List<Part> closing = new ArrayList<>();

    /** What could not be drawn. */
    final List<String> shortfalls = new ArrayList<>();

    Outline(Report report) {
        List<GroupView> groups = report.groups();
        Optional<RunInfo> run = report.dataset().run();
        report.comparison()
                .ifPresent(comparison ->
                        opening.add(new Part(report.beforeAndAfter().orElseThrow(), Plots.beforeAndAfter(comparison))));
        report.advice().map(Part::of).ifPresent(opening::add);
        opening.add(Part.of(Overview.of(groups)));
        run.map(RunFacts::strategies).map(Part::of).ifPresent(main::add);
        JvmView.of(groups).forEach(view -> main.add(new Part(view.section(), List.of(Plots.byJvm(view)))));

        boolean foldsScale =
                groups.stream().map(GroupView::isScaleOnly).distinct().count() > 1;
        List<Plot> lines = Plots.lines(groups).limit(MOST_LINE_CHARTS + 1L).toList();
        (foldsScale ? scale : closing)
                .add(new Part(
                        Section.list("Scale", List.of()),
                        lines.stream().limit(MOST_LINE_CHARTS).toList()));
        for (int i = 0; i < groups.size(); i++) {
            GroupView view = groups.get(i);
            boolean folded = foldsScale && view.isScaleOnly();
            List<Plot> plots = new ArrayList<>();
            // A lone point of a scale study says more on its line chart.
            if (i < MOST_RANKINGS && (!folded || view.group().entries().size() > 1)) {
                plots.addAll(Plots.rankings(view));
                plots.addAll(folded ? List.of() : Plots.tradeOffs(view));
            }
            (folded ? scale : main).add(new Part(view.section(), plots));
        }
        if (groups.size() > MOST_RANKINGS || lines.size() > MOST_LINE_CHARTS) {
            shortfalls.add("Only the first " + MOST_RANKINGS + " groups and " + MOST_LINE_CHARTS
                    + " line charts are drawn; the tables hold every result.");
        }
        report.unmeasured().forEach(section -> main.add(Part.of(section)));
        report.profiles().map(Part::of).ifPresent(main::add);
        closing.add(Part.of(Section.list("The columns", columnsShown())));
        closing.add(Part.of(Section.list("Notes", report.notes())));
        closing.add(Part.of(RunFacts.machine(report.dataset())));
    }

    private List<String> columnsShown() {
        Set<String> shown = parts().flatMap(part -> part.section.table().columns().stream())
                .map(Table.Column::heading)
                .collect(Collectors.toSet());
        return GroupView.COLUMNS.stream()
                .filter(line -> shown.contains(line.substring(0, line.indexOf(':'))))
                .toList();
    }

    Stream<Part> parts() {
        return Stream.of(opening, main, scale, closing).flatMap(List::stream);
    }
}
