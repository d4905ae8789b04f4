package solitairebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import solitairebench.analysis.Comparison;
import solitairebench.report.document.Format;
import solitairebench.report.document.Names;
import solitairebench.report.document.Section;
import solitairebench.report.document.Style;
import solitairebench.report.document.Table;
import solitairebench.report.runs.AgreementView;
import solitairebench.report.runs.Glossary;
import solitairebench.report.runs.NextSteps;
import solitairebench.report.runs.RunFacts;
import solitairebench.report.views.ComparisonView;
import solitairebench.results.Sides;
import solitairebench.text.Output;

/** Prints old against new, for {@code compare} and for {@code bench --against}. */
public record ComparisonReport(Comparison comparison, Glossary glossary) {
    public void print(Style style, Output output) {
        var view = new ComparisonView(comparison);
        Sides sides = comparison.sides();
        List<Section> ratios = sides.areTwoRuns()
                ? AgreementView.of(sides.before(), sides.after(), "old", "new", glossary)
                : List.of();
        if (!style.isForPeople()) {
            view.printRecords(style.format(), output);
            ratios.forEach(section ->
                    output.note(section.title() + ". " + Names.plain(String.join(" ", section.sentences()))));
            return;
        }
        List<Section> sections = new ArrayList<>(ratios);
        if (!ratios.isEmpty()) {
            boolean alike = sides.before()
                    .runs()
                    .get(0)
                    .machine()
                    .differencesFrom(sides.after().runs().get(0).machine())
                    .isEmpty();
            sections.add(new Section(
                    "Times",
                    List.of(
                            alike
                                    ? "Both runs name the same machine."
                                    : "The machines differ, so what follows compares them as much as the code. Trust the ratios above."),
                    Table.EMPTY,
                    List.of()));
        }
        sections.add(view.section());
        sections.addAll(NextSteps.forComparison(comparison, glossary));
        // Markdown is read far from the machine, and from the warnings that went to its terminal.
        if (style.format() == Format.MARKDOWN) {
            sections.add(Section.list(
                    "Machine",
                    Stream.of(sides.before(), sides.after())
                            .flatMap(side -> RunFacts.machine(side).stream())
                            .distinct()
                            .toList()));
        }
        output.print(style.render(sections));
    }
}
