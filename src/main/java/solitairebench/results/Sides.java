package solitairebench.results;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.text.BadInputException;

/**
 * Old results and new, to be compared.
 *
 * @param against what the run says of its old side, if both were measured in one run
 * @param whichIsWhich for two sides of one file, which tables were taken for which
 */
public record Sides(Dataset before, Dataset after, Optional<RunInfo.Against> against, Optional<String> whichIsWhich) {
    /** Two sources. Of a run that has two sides itself, the new one counts. */
    public static Sides of(Dataset old, Dataset recent) {
        Predicate<Result> current = result -> result.facts().side() != Side.OLD;
        return new Sides(old.keeping(current), recent.keeping(current), Optional.empty(), Optional.empty()).pairable();
    }

    /** The sides of a run that was made with {@code --against}. */
    public static Optional<Sides> ofRun(Dataset dataset) {
        Predicate<Result> isOld = result -> result.facts().side() == Side.OLD;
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
        return Optional.of(
                new Sides(dataset.keeping(isOld), dataset.keeping(isOld.negate()), Optional.empty(), Optional.of(words))
                        .pairable());
    }

    public boolean areTwoRuns() {
        return against.isEmpty() && before.run().isPresent() && after.run().isPresent();
    }

    /** Repeats are paired in order, which is right only if both sides have the same tables in the same order. */
    private Sides pairable() {
        if (!lastHeadings(before).equals(lastHeadings(after))) {
            Stream.of(before, after).forEach(Sides::refuseRepeats);
        }
        return this;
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

    private static void refuseRepeats(Dataset side) {
        Map<Result.Cell, Result.Source> seen = new HashMap<>();
        for (Result result : side.results()) {
            Result.Source first = seen.computeIfAbsent(result.cell(), unseen -> result.source());
            if (first.file().equals(result.source().file())
                    && !first.table().equals(result.source().table())) {
                throw new BadInputException(first.file() + ": holds the same benchmarks twice, in "
                        + OldTables.listed(List.of(first, result.source()))
                        + ", and the other side does not have those tables in that order. Keep one of them");
            }
        }
    }
}
