import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Crossing;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Words;
import solitairebench.cli.Glossaries;
import solitairebench.report.Report;
import solitairebench.report.document.Format;
import solitairebench.report.document.Names;
import solitairebench.report.document.Style;
import solitairebench.report.document.Table;
import solitairebench.report.runs.CrossoverView;
import solitairebench.results.Dataset;

/** What the README and the manual say of the places where the classic strategies cross. */
@NullMarked
final class CrossoverText {
    private final List<CrossoverView> studies;

    CrossoverText(Dataset run) {
        studies = CrossoverView.of(new Report(run, Grouping.GUESSED, Glossaries.builtIn()).puzzles());
    }

    /** The crossings among the strategies that every puzzle has, with a column for each puzzle. */
    String table() {
        List<String> shared = studies.get(0).strategies().stream()
                .filter(id ->
                        studies.stream().allMatch(study -> study.strategies().contains(id)))
                .toList();
        Table.Builder<CrossoverView.Rivals> table = Table.of(CrossoverView.pairsOf(shared)
                        .filter(rivals -> Double.isFinite(firstCrossing(rivals)))
                        .sorted(Comparator.comparingDouble(this::firstCrossing))
                        .toList())
                .text("This", rivals -> Names.code(rivals.overtaking()))
                .text("Overtakes", rivals -> Names.code(rivals.overtaken()));
        studies.forEach(study -> table.text("In " + study.puzzle().title(), rivals -> places(study, rivals)));
        return CheckTables.markdown(table);
    }

    private double firstCrossing(CrossoverView.Rivals rivals) {
        return studies.stream()
                .flatMap(study -> study.crossings(rivals).stream())
                .mapToDouble(Crossing::x)
                .findFirst()
                .orElse(Double.NaN);
    }

    private static String places(CrossoverView study, CrossoverView.Rivals rivals) {
        return study.crossings(rivals).isEmpty()
                ? "It " + study.withoutCrossing(rivals)
                : study.crossings(rivals).stream()
                        .map(crossing -> "Near " + Words.share(crossing.x()) + " ("
                                + Words.share(crossing.before().x()) + " to "
                                + Words.share(crossing.after().x()) + ")")
                        .collect(Collectors.joining("; "));
    }

    /** Every crossing in a sentence, and where the puzzles disagree, under headings one level below the page's own. */
    String sentences() {
        return new Style(Format.MARKDOWN, false)
                .render(Stream.concat(
                                studies.stream().map(CrossoverView::section),
                                Stream.of(CrossoverView.disagreements(studies)))
                        .toList())
                .replaceAll("(?m)^#", "##");
    }
}
