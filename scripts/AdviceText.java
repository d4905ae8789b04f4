import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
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

/** What the README and the manual say of which layout wins where, from the published runs of all six searches. */
@NullMarked
final class AdviceText {
    /** Enough of the puzzles' workloads to span their shares. Of a recurrence, all are shown. */
    private static final Set<String> OF_PUZZLES =
            Set.of("random", "ranks-4", "dense", "judge-23", "boards-3000", "bulk-23");

    private static final List<String> COLUMNS =
            List.of("boxed-map", "hash-memo", "nested-array", "packed-array", "bottom-up", "fork-join", "rolling");

    private static final String BY_HAND = "by hand";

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
                .text(
                        "Winner",
                        row -> isByHand(layouts(row.getValue()).entries().get(0))
                                ? BY_HAND
                                : Names.code(
                                        layouts(row.getValue()).entries().get(0).implementation()));
        Stream.concat(COLUMNS.stream(), Stream.of(BY_HAND))
                .forEach(id -> table.number(
                        id,
                        row -> layouts(row.getValue()).entries().stream()
                                .filter(entry -> (isByHand(entry)
                                                ? BY_HAND
                                                : entry.implementation().replace("nine-dim", "nested-array"))
                                        .equals(id))
                                .map(entry -> Words.twoDigits(entry.ratio().value())
                                        + (entry.ratio().value() > 1
                                                        && entry.ratio().low() <= 1
                                                ? "?"
                                                : ""))
                                .findFirst()
                                .orElse(Words.UNKNOWN)));
        return CheckTables.markdown(table);
    }

    private static boolean isByHand(Group.Entry entry) {
        return entry.result().facts().cell().description().startsWith("Your own");
    }

    /** The written tables against the fastest rival by hand, on the densest workload of each search that has one. */
    String yardsticks() {
        List<WorkloadView> views = searches.stream()
                .flatMap(
                        search -> search.views().stream()
                                .max(Comparator.comparingDouble(
                                        view -> view.workload().reachedShare()))
                                .stream())
                .filter(view -> view.group().entries().stream().anyMatch(AdviceText::isByHand))
                .toList();
        Function<WorkloadView, Group.Entry> rival = view -> view.group().entries().stream()
                .filter(AdviceText::isByHand)
                .findFirst()
                .orElseThrow();
        Table.Builder<WorkloadView> table = Table.of(views)
                .text(
                        "Search",
                        view -> view.workload().puzzle() + " "
                                + Names.code(view.workload().name()))
                .name("By hand", rival.andThen(Group.Entry::implementation))
                .quantity("Its time", rival.andThen(Group.Entry::seconds), Words::time);
        List.of("rolling", "bottom-up", "fork-join")
                .forEach(id -> table.number(
                        id,
                        view -> Words.withInterval(
                                view.group().find(id).orElseThrow().over(rival.apply(view)))));
        return CheckTables.markdown(table.quantity(
                "Heap of rolling",
                view -> view.group()
                        .find("rolling")
                        .orElseThrow()
                        .result()
                        .facts()
                        .cell()
                        .heapBytes(),
                Words::heap));
    }

    private static Group layouts(WorkloadView view) {
        return view.classic().orElse(view.group());
    }

    /** The lines that a run ends with, for one workload. */
    String closing(String title) {
        return "```text\n"
                + new Style(Format.TEXT, false)
                        .render(Answer.winners(searches).stream()
                                .filter(section -> section.title().startsWith(title))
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
