package solitairebench.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Old results and new, to be compared.
 *
 * @param against what the run says of its old side, if both were measured in one run
 * @param whichIsWhich for two sides of one file, which tables were taken for which
 */
public record Sides(Dataset before, Dataset after, Optional<RunInfo.Against> against, Optional<String> whichIsWhich) {
    /** Two sources. Of a run that has two sides itself, the new one counts. */
    public static Sides of(Dataset old, Dataset recent) {
        Predicate<Result> current = result -> result.facts().cell().side() != Side.OLD;
        return new Sides(old.keeping(current), recent.keeping(current), Optional.empty(), Optional.empty());
    }

    /** The sides of a run that was made with {@code --against}. */
    public static Optional<Sides> ofRun(Dataset dataset) {
        Predicate<Result> isOld = result -> result.facts().cell().side() == Side.OLD;
        return dataset.run()
                .map(RunInfo::against)
                .map(against -> new Sides(
                        dataset.keeping(isOld),
                        dataset.keeping(isOld.negate()),
                        Optional.of(against),
                        Optional.empty()))
                .filter(sides -> !sides.before.results().isEmpty()
                        && !sides.after.results().isEmpty());
    }

    /** The tables of one file, by their headings. Empty if it has only one. */
    public static Optional<Sides> ofTables(Dataset dataset, @Nullable String oldHeading) {
        List<Result.Source> tables = tablesOf(dataset.all());
        if (tables.size() < 2 || tables.get(0).table().isEmpty()) {
            return Optional.empty();
        }
        List<Result.Source> old = OldTables.among(tables, oldHeading);
        Set<String> names = old.stream().map(Result.Source::table).collect(Collectors.toSet());
        Predicate<Result> isOld = result -> names.contains(result.source().table());
        String words = "Old is " + OldTables.listed(old) + ", and new is "
                + OldTables.listed(
                        tables.stream().filter(table -> !old.contains(table)).toList()) + ".";
        return Optional.of(new Sides(
                dataset.keeping(isOld), dataset.keeping(isOld.negate()), Optional.empty(), Optional.of(words)));
    }

    public boolean areTwoRuns() {
        return against.isEmpty() && before.run().isPresent() && after.run().isPresent();
    }

    /** Whether both sides are one file, or copies of one, so that nothing can be learnt of a change. */
    public boolean areIdentical() {
        return against.map(RunInfo.Against::identical)
                .orElseGet(() -> whichIsWhich.isEmpty() && scoresOf(before).equals(scoresOf(after)));
    }

    private static List<List<Object>> scoresOf(Dataset side) {
        return side.all().stream()
                .map(result -> List.<Object>of(
                        result.cell(), result.score(), result.facts().workload()))
                .toList();
    }

    /**
     * Numbers a side's tables within their file, if both sides have the same ones in the same order. Only then can a
     * benchmark that stands in several be paired.
     */
    public ToIntFunction<Result> placesIn(Dataset side) {
        if (!lastHeadings(before).equals(lastHeadings(after))) {
            return result -> 0;
        }
        Map<String, List<String>> byFile = tablesOf(side.results()).stream()
                .collect(Collectors.groupingBy(
                        Result.Source::file, Collectors.mapping(Result.Source::table, Collectors.toList())));
        return result -> byFile.getOrDefault(result.source().file(), List.of())
                .indexOf(result.source().table());
    }

    private static List<String> lastHeadings(Dataset side) {
        return tablesOf(side.results()).stream()
                .map(table -> table.headings().stream().reduce("", (outer, inner) -> inner))
                .toList();
    }

    /** The source of each table's first result. */
    private static List<Result.Source> tablesOf(List<Result> results) {
        return List.copyOf(results.stream()
                .map(Result::source)
                .collect(Collectors.toMap(
                        source -> List.of(source.file(), source.table()),
                        source -> source,
                        (first, later) -> first,
                        LinkedHashMap::new))
                .values());
    }
}
