package solitairebench.report.views;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.analysis.Group;
import solitairebench.analysis.Mark;
import solitairebench.analysis.Words;
import solitairebench.report.document.Names;
import solitairebench.report.document.Table;
import solitairebench.results.JvmFlags;
import solitairebench.results.Result;

/** The columns that the tables of rankings share. One with nothing to show is left out when it is printed. */
public final class Columns {
    public static final String INTERVAL = "where the true ratio lies, 19 times in 20.";

    /** The title of the section that explains the marks. */
    public static final String WARNINGS = "What the warnings mean";

    private Columns() {}

    public static String rank(Group.Entry line) {
        return line.rank() == 0 ? Words.UNKNOWN : Integer.toString(line.rank());
    }

    /** {@code throughputIn} are the views with room for the throughput. */
    public static void addTimes(
            Table.Builder<Group.Entry> table,
            Ranking ranking,
            String timeMeans,
            String ratioMeans,
            Table.View... throughputIn) {
        table.number("Score", line -> line.result().isPerOperation() ? Words.UNKNOWN : score(line.result()))
                .means("JMH's own figure, which this run's settings made something other than a time per operation.")
                .number(
                        "Throughput",
                        line -> line.result().score().isRough() ? Words.UNKNOWN : Words.rate(line.throughput()))
                .sortedBy(line -> line.throughput())
                .means("operations a second, of all the benchmark's threads together.")
                .onlyIn(throughputIn)
                .number("Time/op", line -> time(line.result(), line.seconds()))
                .sortedBy(line -> line.seconds())
                .means(timeMeans)
                .number("Ratio", line -> ratio(line, ranking))
                .sortedBy(line -> ranking.ratioOf(line).value())
                .means(ratioMeans)
                .number(
                        "95% interval",
                        line -> line.equals(ranking.baseline()) ? "baseline" : Words.interval(ranking.ratioOf(line)))
                .means(INTERVAL);
    }

    public static void addAllocation(Table.Builder<Group.Entry> table, Table.View... views) {
        table.quantity("Alloc/op", line -> line.result().allocation(), Words::bytes)
                .means("the bytes that an operation allocates.")
                .onlyIn(views);
    }

    public static void addWarnings(Table.Builder<Group.Entry> table, Ranking ranking, Table.View... views) {
        Set<List<String>> flagSets = ranking.lines().stream()
                .flatMap(line -> Stream.ofNullable(line.result().settings().jvmArgs()))
                .collect(Collectors.toSet());
        table.text("JVM flags", line -> ownFlags(line.result(), flagSets))
                .means("those that not all of the rows had, or had alike. Values that may be secrets are not shown.")
                .remark("Warning", line -> Names.link(marks(line.marks()), WARNINGS))
                .onlyIn(views);
    }

    public static String marks(List<Mark> marks) {
        return marks.stream().map(Mark::toString).collect(Collectors.joining("; "));
    }

    /** Returns a time for a sentence, with its own interval if that is wide. */
    public static String timeInProse(Group.Entry entry) {
        return time(entry.result(), entry.seconds())
                + entry.mark(Mark.Kind.WIDE_INTERVAL)
                        .map(mark -> " (" + mark.detail() + ")")
                        .orElse("");
    }

    /** Returns a time for a table that has no column of marks. */
    public static String markedTime(Group.Entry entry) {
        return Words.time(entry.seconds())
                + entry.mark(Mark.Kind.WIDE_INTERVAL)
                        .map(mark -> " (" + Names.link(mark.kind().letter(), WARNINGS) + ")")
                        .orElse("");
    }

    /** A figure that was printed roughly is shown as the range that it stands for. */
    static String time(Result result, double seconds) {
        if (!result.score().isRough() || !result.isPerOperation()) {
            return Words.time(seconds);
        }
        if (result.fewestSeconds() == 0) {
            return "under " + Words.time(result.mostSeconds());
        }
        return Double.isInfinite(result.mostSeconds())
                ? "over " + Words.time(result.fewestSeconds())
                : Words.time(result.fewestSeconds()) + " to " + Words.time(result.mostSeconds());
    }

    static String score(Result result) {
        return Words.number(result.score().primary().score()) + " "
                + result.score().primary().unit();
    }

    private static String ratio(Group.Entry line, Ranking ranking) {
        boolean rough = line.result().score().isRough()
                || ranking.baseline().result().score().isRough();
        return rough && Double.isFinite(ranking.ratioOf(line).value())
                ? "~" + Words.twoDigits(ranking.ratioOf(line).value())
                : Words.number(ranking.ratioOf(line).value());
    }

    private static String ownFlags(Result result, Set<List<String>> flagSets) {
        return JvmFlags.shown(Objects.requireNonNullElse(result.settings().jvmArgs(), List.<String>of()).stream()
                .filter(flag -> !flagSets.stream().allMatch(flags -> flags.contains(flag)))
                .toList());
    }
}
