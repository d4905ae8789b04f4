package solitairebench.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.Change;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Verdict;
import solitairebench.analysis.Words;
import solitairebench.results.RunInfo;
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
        Table table = Table.of(comparison.changes().stream()
                        .filter(change -> change.gap() != Change.Gap.NOT_ASKED)
                        .toList())
                .text("Cell", change -> GroupView.titleOf(change.subject()))
                .means("what was measured on both sides.")
                .quantity("Old", change -> change.pair().before().seconds(), Words::time)
                .means("the time of one operation before the change.")
                .quantity("New", change -> change.pair().after().seconds(), Words::time)
                .means("the same after it.")
                .quantity("New/old", change -> change.ratio().value(), Words::number)
                .means("above 1 is slower.")
                .number("95% interval", change -> Words.interval(change.ratio()))
                .means(GroupView.INTERVAL)
                .quantity("At most", Change::atMost, Words::number)
                .means("the true ratio is below this 19 times in 20. Within the threshold, it rules a slowdown out.")
                .number("Alloc/op", ComparisonView::allocation)
                .means("the bytes that an operation allocates.")
                .onlyIn(Table.View.PAGE, Table.View.WIDE)
                .text("Verdict", change -> change.verdict().words())
                .means("a change counts if it is above the threshold, and too clear to be chance among all the cells.")
                .remark("Why", ComparisonView::why)
                .build();
        return new Section(
                "",
                verdict(comparison),
                table,
                Stream.concat(notAsked(comparison).stream(), mean(comparison).stream())
                        .toList());
    }

    private static List<String> verdict(Comparison comparison) {
        String counts = comparison.changes().stream()
                .filter(change -> change.gap() != Change.Gap.NOT_ASKED)
                .collect(Collectors.groupingBy(Change::verdict, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count ->
                        Words.count(count.getValue()) + " " + count.getKey().words())
                .collect(Collectors.joining(", "));
        String threshold = "At a threshold of " + Words.percent(comparison.threshold()) + ": "
                + (counts.isEmpty() ? "no cells" : counts) + ".";
        return List.of(headline(comparison), threshold);
    }

    /** It speaks in the words of the gravest row. */
    private static String headline(Comparison comparison) {
        List<Change> failed = comparison.with(Verdict.FAILED);
        if (!failed.isEmpty()) {
            return failed.stream().allMatch(change -> change.pair().after().is(RunInfo.Status.MEASURED))
                    ? "The old side failed, so the new one has nothing to be set against."
                    : "The new side failed.";
        }
        if (comparison.identical()) {
            return "Both sides are the same file, so this says nothing about a change.";
        }
        if (comparison.with(Change.Gap.NONE).isEmpty()) {
            return "The two sides have no cell in common, so nothing was compared.";
        }
        boolean faster = !comparison.with(Verdict.FASTER).isEmpty();
        if (!comparison.with(Verdict.SLOWER).isEmpty()) {
            return faster ? "The new side is slower in some cells, and faster in others." : "The new side is slower.";
        }
        int missing = comparison.with(Change.Gap.MISSING).size();
        if (missing > 0) {
            return "Incomplete: " + Words.count(missing, "cell") + " could not be compared.";
        }
        return comparison
                .doubt()
                .map(doubt -> (faster ? "Faster in some cells, but inconclusive: " : "Inconclusive: ") + doubt + ".")
                .orElse("The new side is "
                        + (faster
                                        ? Verdict.FASTER
                                        : comparison.with(Verdict.NO_SLOWER).isEmpty()
                                                ? Verdict.UNCHANGED
                                                : Verdict.NO_SLOWER)
                                .words()
                        + ".");
    }

    private static Optional<String> notAsked(Comparison comparison) {
        List<Change> cells = comparison.with(Change.Gap.NOT_ASKED);
        long old = cells.stream()
                .filter(change -> change.verdict() == Verdict.ONLY_IN_OLD)
                .count();
        return cells.isEmpty()
                ? Optional.empty()
                : Optional.of("Left out, as only one run asked for them: " + Words.count(old, "cell")
                        + " of the old and " + Words.count(cells.size() - old) + " of the new.");
    }

    private static List<String> mean(Comparison comparison) {
        double[] ratios = comparison.ratios();
        double mean = Math.exp(Arrays.stream(ratios).map(Math::log).average().orElse(0));
        return ratios.length == 0
                ? List.of()
                : List.of("Geometric mean of " + Words.count(ratios.length, "change") + ": new takes "
                        + Words.number(mean) + " times as long as old.");
    }

    private static String why(Change change) {
        // JMH's own bookkeeping adds a few bytes either way.
        double factor = (change.pair().after().allocatedBytes() + 8)
                / (change.pair().before().allocatedBytes() + 8);
        String bytes = factor > NOTABLE || factor < 1 / NOTABLE ? "allocation goes from " + allocation(change) : "";
        return Stream.of(change.why(), bytes).filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }

    private static String allocation(Change change) {
        String old = Words.bytes(change.pair().before().allocatedBytes());
        return old.equals(Words.bytes(change.pair().after().allocatedBytes()))
                ? old
                : exactly(change.pair().before().allocatedBytes()) + " to "
                        + exactly(change.pair().after().allocatedBytes()) + " B";
    }

    private static String exactly(double bytes) {
        return Double.isNaN(bytes) ? Words.UNKNOWN : Words.count(Math.round(bytes));
    }

    private static JsonNode record(Change change) {
        ObjectNode record = Records.of(change.subject().cellOnEitherSide())
                .put("verdict", change.verdict().words())
                .put("oldSeconds", Records.finite(change.pair().before().seconds()))
                .put("newSeconds", Records.finite(change.pair().after().seconds()));
        return Records.put(record, change.ratio())
                .put("detectable", Records.finite(change.detectable()))
                .put("oldAllocatedBytes", Records.finite(change.pair().before().allocatedBytes()))
                .put("newAllocatedBytes", Records.finite(change.pair().after().allocatedBytes()))
                .put("why", change.why().isEmpty() ? null : change.why());
    }
}
