package solitairebench.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Words;
import solitairebench.results.Json;

/** A comparison of two runs in words and tables. */
public final class ComparisonView {
    private ComparisonView() {}

    public static String render(Comparison comparison, Format format) {
        return switch (format) {
            case TEXT -> Terminal.render(List.of(section(comparison)));
            case MARKDOWN -> Markdown.render(List.of(section(comparison)));
            case CSV -> Records.csv(records(comparison));
            case JSON -> Json.write(records(comparison));
        };
    }

    private static Section section(Comparison comparison) {
        String counts = Arrays.stream(Comparison.Verdict.values())
                .filter(verdict -> comparison.count(verdict) > 0)
                .map(verdict -> Words.count(comparison.count(verdict)) + " " + verdict.words())
                .collect(Collectors.joining(", "));
        Table table = Table.of(comparison.changes())
                .text("Cell", Comparison.Change::title)
                .number("Old", change -> Words.time(change.oldSeconds()))
                .number("New", change -> Words.time(change.newSeconds()))
                .number("New/old", change -> Words.number(change.ratio().value()))
                .number("95% interval", change -> GroupView.interval(change.ratio()))
                .text("Verdict", ComparisonView::verdict)
                .build();
        String summary = "At a threshold of " + Words.percent(comparison.threshold()) + ": " + counts + ".";
        return new Section("", List.of(summary), table, List.of());
    }

    private static String verdict(Comparison.Change change) {
        if (change.verdict() != Comparison.Verdict.INCONCLUSIVE) {
            return change.verdict().words();
        }
        return Double.isNaN(change.detectable())
                ? "inconclusive (no error is known)"
                : "inconclusive (could have seen " + Words.percent(change.detectable()) + ")";
    }

    private static List<ObjectNode> records(Comparison comparison) {
        return comparison.changes().stream()
                .map(change -> Records.of(change.cell())
                        .put("verdict", change.verdict().words())
                        .put("oldSeconds", Records.finite(change.oldSeconds()))
                        .put("newSeconds", Records.finite(change.newSeconds()))
                        .put("ratio", Records.finite(change.ratio().value()))
                        .put("ratioLow", Records.finite(change.ratio().low()))
                        .put("ratioHigh", Records.finite(change.ratio().high()))
                        .put("detectable", Records.finite(change.detectable())))
                .toList();
    }
}
