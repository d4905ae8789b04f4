package solitairebench.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Words;
import solitairebench.text.Output;

/** A comparison of old and new in words and tables. */
public final class ComparisonView {
    /** An allocation that changes by less than this factor is not worth a remark. */
    private static final double NOTABLE = 1.5;

    private ComparisonView() {}

    public static void print(Comparison comparison, Style style, Output output) {
        if (style.isForPeople()) {
            output.print(style.render(List.of(section(comparison))));
        } else {
            Records.print(style.format(), comparison.changes(), ComparisonView::record, output);
            Stream.concat(verdict(comparison).stream(), mean(comparison).stream())
                    .forEach(output::note);
        }
    }

    static Section section(Comparison comparison) {
        Table table = Table.of(comparison.changes())
                .text("Cell", change -> GroupView.titleOf(change.subject()))
                .means("what was measured on both sides.")
                .quantity("Old", change -> change.before().seconds(), Words::time)
                .means("the time of one operation before the change.")
                .quantity("New", change -> change.after().seconds(), Words::time)
                .means("the same after it.")
                .quantity("New/old", change -> change.ratio().value(), Words::number)
                .means("above 1 is slower.")
                .number("95% interval", change -> Words.interval(change.ratio()))
                .means("widened so that all of them hold the true ratios together, 19 times in 20.")
                .number("Alloc/op", ComparisonView::allocation)
                .means("the bytes that an operation allocates.")
                .onlyIn(Table.View.PAGE, Table.View.WIDE)
                .text("Verdict", change -> change.verdict().words())
                .means("a change counts if it is clear and above the threshold. If inconclusive, measure for longer.")
                .remark("Why", ComparisonView::why)
                .build();
        return new Section("", verdict(comparison), table, mean(comparison));
    }

    private static List<String> verdict(Comparison comparison) {
        String counts = Arrays.stream(Comparison.Verdict.values())
                .filter(verdict -> comparison.count(verdict) > 0)
                .map(verdict -> Words.count(comparison.count(verdict)) + " " + verdict.words())
                .collect(Collectors.joining(", "));
        String threshold = "At a threshold of " + Words.percent(comparison.threshold()) + ": "
                + (counts.isEmpty() ? "no cells" : counts) + ".";
        return List.of(headline(comparison), threshold);
    }

    private static String headline(Comparison comparison) {
        if (comparison.identical()) {
            return "Both sides are the same file, so this says nothing about a change.";
        }
        if (comparison.count(Comparison.Verdict.FAILED) > 0) {
            return "The new side fails.";
        }
        if (comparison.changes().stream().noneMatch(Comparison.Change::isShared)) {
            return "The two sides have no cell in common, so nothing was compared.";
        }
        boolean faster = comparison.count(Comparison.Verdict.FASTER) > 0;
        if (comparison.count(Comparison.Verdict.SLOWER) > 0) {
            return faster ? "The new side is slower in some cells, and faster in others." : "The new side is slower.";
        }
        return comparison
                .doubt()
                .map(doubt -> (faster ? "The new side is faster in some cells, but " : "No verdict: ") + doubt + ".")
                .orElse(faster ? "The new side is faster." : "The new side is no slower.");
    }

    private static List<String> mean(Comparison comparison) {
        double[] ratios = comparison.ratios();
        double mean = Math.exp(Arrays.stream(ratios).map(Math::log).average().orElse(0));
        return ratios.length == 0
                ? List.of()
                : List.of("Geometric mean of " + Words.count(ratios.length, "change") + ": new takes "
                        + Words.number(mean) + " times as long as old.");
    }

    private static String why(Comparison.Change change) {
        // JMH's own bookkeeping adds a few bytes either way.
        double factor = (change.after().allocatedBytes() + 8) / (change.before().allocatedBytes() + 8);
        String bytes = factor > NOTABLE || factor < 1 / NOTABLE ? "allocation goes from " + allocation(change) : "";
        return Stream.of(change.why(), bytes).filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }

    private static String allocation(Comparison.Change change) {
        String old = Words.bytes(change.before().allocatedBytes());
        return old.equals(Words.bytes(change.after().allocatedBytes()))
                ? old
                : exactly(change.before().allocatedBytes()) + " to "
                        + exactly(change.after().allocatedBytes()) + " B";
    }

    private static String exactly(double bytes) {
        return Double.isNaN(bytes) ? Words.UNKNOWN : Words.count(Math.round(bytes));
    }

    private static JsonNode record(Comparison.Change change) {
        ObjectNode record = Records.of(change.subject().cellOnEitherSide())
                .put("verdict", change.verdict().words())
                .put("oldSeconds", Records.finite(change.before().seconds()))
                .put("newSeconds", Records.finite(change.after().seconds()));
        return Records.put(record, change.ratio())
                .put("detectable", Records.finite(change.detectable()))
                .put("oldAllocatedBytes", Records.finite(change.before().allocatedBytes()))
                .put("newAllocatedBytes", Records.finite(change.after().allocatedBytes()))
                .put("why", change.why().isEmpty() ? null : change.why());
    }
}
