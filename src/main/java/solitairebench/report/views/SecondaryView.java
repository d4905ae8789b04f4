package solitairebench.report.views;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import solitairebench.analysis.Titles;
import solitairebench.analysis.Words;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.results.Dataset;
import solitairebench.results.Metric;
import solitairebench.results.Result;

/** What profilers and sample mode add to a result. */
public final class SecondaryView {
    private static final int MOST_COLUMNS = 2;

    /** A run counts this more exactly itself. */
    private static final String ALLOCATION = "gc.alloc.rate.norm";

    private SecondaryView() {}

    /** Every run has the gc profiler, so a run's own figures are shown only if its user asked for a profiler. */
    public static Section of(Dataset dataset, Titles titles) {
        List<Result> results = dataset.measured().stream()
                .filter(result -> dataset.runOf(result).stream()
                        .allMatch(run -> run.jmhOptions().stream().anyMatch(option -> option.matches("--?pr.*"))))
                .filter(result ->
                        result.score().secondary().keySet().stream().anyMatch(label -> !label.equals(ALLOCATION)))
                .toList();
        // The columns of the profiler that was asked for come before the gc profiler's.
        List<String> labels = results.stream()
                .flatMap(result -> result.score().secondary().keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(label -> label.startsWith("gc.")))
                .toList();
        if (labels.isEmpty()) {
            return Section.of(Table.EMPTY);
        }
        boolean ofRuns = !dataset.runs().isEmpty();
        List<Result> shown = ofRuns ? results : List.of();
        List<String> names = titles.ofCells(shown);
        Table.Builder<Integer> table = Table.of(
                        IntStream.range(0, shown.size()).boxed().toList())
                .text("Cell", names::get)
                .quantity("Alloc/op", row -> shown.get(row).allocation(), Words::bytes);
        labels.stream()
                .filter(label -> !label.equals(ALLOCATION)
                        && shown.stream()
                                .anyMatch(result -> !figure(result, label).equals(Words.UNKNOWN)))
                .limit(MOST_COLUMNS)
                .forEach(label -> table.number(label, row -> figure(shown.get(row), label)));
        String where = "The results hold " + Words.list(labels) + ". --format json prints them all."
                + (ofRuns ? " What a profiler printed is in jmh.log." : "");
        return new Section("Secondary results", List.of(where), table.build(), List.of());
    }

    private static String figure(Result result, String label) {
        Metric metric = result.score().secondary().get(label);
        return metric == null || Double.isNaN(metric.score())
                ? Words.UNKNOWN
                : Words.number(metric.score()) + " " + metric.unit();
    }
}
