package solitairebench.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Words;
import solitairebench.text.Output;

/** A comparison of old and new in words and tables. */
public final class ComparisonView {
    private ComparisonView() {}

    public static void print(Comparison comparison, Format format, Output output) {
        switch (format) {
            case TEXT -> output.print(Terminal.render(List.of(section("", comparison))));
            case MARKDOWN -> output.print(Markdown.render(List.of(section("", comparison))));
            case CSV -> Records.csv(List.of(), comparison.changes(), ComparisonView::record, output::print);
            case JSON -> Records.json(comparison.changes(), ComparisonView::record, output::print);
        }
    }

    static Section section(String title, Comparison comparison) {
        String counts = Arrays.stream(Comparison.Verdict.values())
                .filter(verdict -> comparison.count(verdict) > 0)
                .map(verdict -> Words.count(comparison.count(verdict)) + " " + verdict.words())
                .collect(Collectors.joining(", "));
        boolean several = comparison.changes().stream()
                        .filter(change -> change.ratio().hasInterval())
                        .count()
                > 1;
        Table table = Table.of(comparison.changes())
                .text("Cell", Comparison.Change::title)
                .quantity("Old", change -> change.before().seconds(), Words::time)
                .quantity("New", change -> change.after().seconds(), Words::time)
                .number("New/old", change -> Words.number(change.ratio().value()))
                .number("95% interval", change -> GroupView.interval(change.ratio()))
                .number("Alloc/op", ComparisonView::allocation)
                .text(
                        "Verdict",
                        change -> change.verdict().words() + (change.why().isEmpty() ? "" : " (" + change.why() + ")"))
                .build();
        String summary = "At a threshold of " + Words.percent(comparison.threshold()) + ": "
                + (counts.isEmpty() ? "no cells" : counts) + ".";
        return new Section(
                title,
                List.of(summary),
                table,
                several
                        ? List.of("The intervals are widened so that all of them hold together 95 times in 100.")
                        : List.of());
    }

    private static String allocation(Comparison.Change change) {
        String old = Words.bytes(change.before().allocatedBytes());
        String recent = Words.bytes(change.after().allocatedBytes());
        return old.equals(recent)
                ? old
                : exactly(change.before().allocatedBytes()) + " to "
                        + exactly(change.after().allocatedBytes()) + " B";
    }

    private static String exactly(double bytes) {
        return Double.isNaN(bytes) ? Words.UNKNOWN : Words.count(Math.round(bytes));
    }

    private static JsonNode record(Comparison.Change change) {
        return Records.of(change.cell())
                .put("verdict", change.verdict().words())
                .put("oldSeconds", Records.finite(change.before().seconds()))
                .put("newSeconds", Records.finite(change.after().seconds()))
                .put("ratio", Records.finite(change.ratio().value()))
                .put("ratioLow", Records.finite(change.ratio().low()))
                .put("ratioHigh", Records.finite(change.ratio().high()))
                .put("detectable", Records.finite(change.detectable()))
                .put("oldAllocatedBytes", Records.finite(change.before().allocatedBytes()))
                .put("newAllocatedBytes", Records.finite(change.after().allocatedBytes()))
                .put("why", change.why().isEmpty() ? null : change.why());
    }
}
