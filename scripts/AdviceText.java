import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Group;
import solitairebench.analysis.Grouping;
import solitairebench.analysis.Words;
import solitairebench.cli.Glossaries;
import solitairebench.report.Report;
import solitairebench.report.document.Format;
import solitairebench.report.document.Names;
import solitairebench.report.document.Style;
import solitairebench.report.document.Table;
import solitairebench.report.runs.Answer;
import solitairebench.report.runs.CrossoverView;
import solitairebench.report.runs.PuzzleView;
import solitairebench.report.runs.WorkloadView;
import solitairebench.results.Dataset;

/** What the README and the manual say of which layout wins where, from the published runs of all five searches. */
@NullMarked
final class AdviceText {
    /** Enough of the puzzles' workloads to span their shares. Of a recurrence, all are shown. */
    private static final Set<String> OF_PUZZLES =
            Set.of("random", "ranks-4", "dense", "judge-23", "boards-3000", "bulk-23");

    private static final List<String> COLUMNS =
            List.of("boxed-map", "hash-memo", "nested-array", "packed-array", "bottom-up", "fork-join");

    private final List<PuzzleView> searches;

    AdviceText(List<Dataset> runs) {
        searches = runs.stream()
                .flatMap(run -> new Report(run, Grouping.GUESSED, Glossaries.builtIn()).puzzles().stream())
                .toList();
    }

    /** Each time over the winner's, by the share reached. */
    String winners() {
        List<Map.Entry<String, WorkloadView>> rows = searches.stream()
                .flatMap(search -> search.views().stream().map(view -> Map.entry(search.title(), view)))
                .filter(row -> row.getValue().workload().isOfARecurrence()
                        || OF_PUZZLES.contains(row.getValue().workload().name()))
                .sorted(Comparator.comparingDouble(
                        row -> row.getValue().workload().reachedShare()))
                .toList();
        Table.Builder<Map.Entry<String, WorkloadView>> table = Table.of(rows)
                .text(
                        "Search",
                        row -> row.getKey() + " "
                                + Names.code(row.getValue().workload().name()))
                .number("Reached", row -> Words.share(row.getValue().workload().reachedShare()))
                .name("Winner", row -> layouts(row.getValue()).entries().get(0).implementation());
        COLUMNS.forEach(id -> table.number(
                id,
                row -> layouts(row.getValue()).entries().stream()
                        .filter(entry -> entry.implementation()
                                .replace("nine-dim", "nested-array")
                                .equals(id))
                        .map(entry -> Words.twoDigits(entry.ratio().value())
                                + (entry.ratio().value() > 1 && entry.ratio().low() <= 1 ? "?" : ""))
                        .findFirst()
                        .orElse(Words.UNKNOWN)));
        return CheckTables.markdown(table);
    }

    private static Group layouts(WorkloadView view) {
        return view.classic().orElse(view.group());
    }

    /** The lines that a run ends with, for one workload. */
    String closing(String title) {
        return "```text\n"
                + new Style(Format.TEXT, false)
                        .render(Answer.winners(searches).stream()
                                .filter(section -> section.title().equals(title))
                                .toList())
                + "```\n";
    }

    /** Under headings one level below the page's own. */
    String ranges() {
        return new Style(Format.MARKDOWN, false)
                .render(CrossoverView.of(searches).stream()
                        .map(CrossoverView::section)
                        .toList())
                .replaceAll("(?m)^#", "##");
    }
}
