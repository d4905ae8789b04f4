package solitairebench.report.views;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.Change;
import solitairebench.analysis.Comparison;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Pair;
import solitairebench.analysis.Tail;
import solitairebench.analysis.Titles;
import solitairebench.analysis.Verdict;
import solitairebench.analysis.Words;
import solitairebench.report.document.Format;
import solitairebench.report.document.Records;
import solitairebench.report.document.Section;
import solitairebench.report.document.Table;
import solitairebench.results.RunInfo;
import solitairebench.text.Output;

/** A comparison of old and new in words and tables. */
public final class ComparisonView {
    /** An allocation that changes by less than this factor is not worth a remark. */
    private static final double NOTABLE = 1.5;

    /** Counting adds a few bytes either way. */
    private static final int BYTES_OF_NOISE = 64;

    private final Comparison comparison;
    private final List<Change> shown;
    private final Titles titles;
    private final IdentityHashMap<Change, String> names = new IdentityHashMap<>();

    public ComparisonView(Comparison comparison) {
        this.comparison = comparison;
        this.shown = comparison.changes().stream()
                .filter(change -> change.gap() != Change.Gap.NOT_ASKED)
                .toList();
        this.titles = new Titles(
                Stream.of(comparison.sides().before(), comparison.sides().after())
                        .flatMap(side -> side.all().stream())
                        .toList());
        Iterator<String> labels =
                titles.ofCells(shown.stream().map(Change::subject).toList()).iterator();
        shown.forEach(change -> names.put(change, labels.next()));
    }

    public Section section() {
        Table table = Table.of(shown)
                .text("Cell", this::nameOf)
                .means("what was measured on both sides.")
                .number("Old", change -> time(change.pair().before()))
                .sortedBy(change -> change.pair().before().seconds())
                .means("the time of one operation before the change.")
                .number("New", change -> time(change.pair().after()))
                .sortedBy(change -> change.pair().after().seconds())
                .means("the same after it.")
                .quantity("New/old", change -> change.ratio().value(), Words::number)
                .means("above 1 is slower.")
                .number("95% interval", change -> Words.interval(change.ratio()))
                .means(Columns.INTERVAL)
                .quantity("At most", Change::atMost, Words::number)
                .means("the true ratio is below this 19 times in 20. Within the threshold, it rules a slowdown out.")
                .number("Alloc/op", ComparisonView::allocation)
                .means("the bytes that an operation allocates.")
                .onlyIn(Table.View.PAGE, Table.View.WIDE)
                .text("Verdict", change -> change.verdict().words())
                .means("a change counts if it is above the threshold, and too clear to be chance among all the cells.")
                .remark("Why", ComparisonView::why)
                .build();
        return new Section("", verdict(), table, notes()).with(Plots.beforeAndAfter(shown, this::nameOf));
    }

    /** Prints the changes as CSV or JSON, and the words around the table as notes. */
    public void printRecords(Format format, Output output) {
        Records.print(format, comparison.changes(), ComparisonView::record, output);
        Stream.concat(verdict().stream(), notes().stream()).forEach(output::note);
    }

    private String nameOf(Change change) {
        return requireNonNull(names.get(change));
    }

    private static String time(Pair.Half half) {
        return half.result().map(result -> Columns.time(result, half.seconds())).orElse(Words.UNKNOWN);
    }

    private List<String> verdict() {
        String counts = shown.stream()
                .collect(Collectors.groupingBy(Change::verdict, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count ->
                        Words.count(count.getValue()) + " " + count.getKey().words())
                .collect(Collectors.joining(", "));
        long worseTails = shown.stream()
                .flatMap(change -> Tail.of(change.pair()).stream())
                .filter(Tail::isWorse)
                .count();
        String tails = worseTails == 0
                ? ""
                : " That is of the mean: the slowest calls got much slower in " + Words.count(worseTails, "cell") + ".";
        String threshold = "At a threshold of " + Words.percent(comparison.threshold()) + ": "
                + (counts.isEmpty() ? "no cells" : counts) + ".";
        return Stream.concat(Stream.of(headline() + tails, threshold), comparison.sides().whichIsWhich().stream())
                .toList();
    }

    /** The headline speaks in the words of the gravest row. */
    private String headline() {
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
        if (!comparison.with(Verdict.UNTESTED).isEmpty()) {
            return "The new side has a slower score, and nothing shows that to be noise.";
        }
        int missing = comparison.with(Change.Gap.MISSING).size();
        if (missing > 0) {
            return "Incomplete: " + Words.count(missing, "cell") + " could not be compared.";
        }
        Verdict all = faster
                ? Verdict.FASTER
                : comparison.with(Verdict.NO_SLOWER).isEmpty() ? Verdict.UNCHANGED : Verdict.NO_SLOWER;
        return comparison
                .doubt()
                .map(doubt -> (faster ? "Faster in some cells, but inconclusive: " : "The result is inconclusive: ")
                        + doubt + ".")
                .orElse("The new side is " + all.words() + ".");
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (shown.stream()
                .anyMatch(change -> change.subject().facts().workload().isEmpty())) {
            titles.note().ifPresent(notes::add);
        }
        List<Change> notAsked = comparison.with(Change.Gap.NOT_ASKED);
        long old = notAsked.stream()
                .filter(change -> change.verdict() == Verdict.ONLY_IN_OLD)
                .count();
        if (!notAsked.isEmpty()) {
            notes.add("Left out, as only one run asked for them: " + Words.count(old, "cell") + " of the old and "
                    + Words.count(notAsked.size() - old) + " of the new.");
        }
        double[] ratios = comparison.ratios();
        if (ratios.length > 0) {
            double mean =
                    Math.exp(Arrays.stream(ratios).map(Math::log).average().orElseThrow());
            notes.add("Geometric mean of " + Words.count(ratios.length, "change") + ": new takes " + Words.number(mean)
                    + " times as long as old.");
        }
        return notes;
    }

    private static String why(Change change) {
        Pair pair = change.pair();
        double factor = (pair.after().allocatedBytes() + BYTES_OF_NOISE)
                / (pair.before().allocatedBytes() + BYTES_OF_NOISE);
        return Stream.of(
                        change.why(),
                        tail(change),
                        factor > NOTABLE || factor < 1 / NOTABLE ? "allocation goes from " + allocation(change) : "",
                        Stream.of(pair.before(), pair.after())
                                .flatMap(half -> half.result().stream())
                                .flatMap(result -> Mark.ofChecks(result).stream())
                                .distinct()
                                .map(Mark::toString)
                                .collect(Collectors.joining("; ")))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private static String tail(Change change) {
        return Tail.of(change.pair())
                .map(tail -> tail.label() + " went from " + Words.time(tail.oldSeconds()) + " to "
                        + Words.time(tail.newSeconds()))
                .orElse("");
    }

    private static String allocation(Change change) {
        double old = change.pair().before().allocatedBytes();
        double recent = change.pair().after().allocatedBytes();
        return Words.bytes(old).equals(Words.bytes(recent))
                ? Words.bytes(old)
                : exactly(old) + " to " + exactly(recent) + " B";
    }

    private static String exactly(double bytes) {
        return Double.isNaN(bytes) ? Words.UNKNOWN : Words.count(Math.round(bytes));
    }

    private static JsonNode record(Change change) {
        Pair pair = change.pair();
        String why = Stream.of(change.why(), tail(change))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        ObjectNode record = Records.of(change.subject().cellOnEitherSide())
                .put("verdict", change.verdict().words())
                .put("oldSeconds", Records.finite(pair.before().seconds()))
                .put("newSeconds", Records.finite(pair.after().seconds()));
        return Records.put(record, "ratio", change.ratio())
                .put("detectable", Records.finite(change.detectable()))
                .put("oldAllocatedBytes", Records.finite(pair.before().allocatedBytes()))
                .put("newAllocatedBytes", Records.finite(pair.after().allocatedBytes()))
                .put("why", why.isEmpty() ? null : why)
                .put("ratioAtMost", Records.finite(change.atMost()));
    }
}
