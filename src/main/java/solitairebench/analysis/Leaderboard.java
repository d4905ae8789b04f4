package solitairebench.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Dataset;
import solitairebench.results.FileNames;
import solitairebench.results.Result;
import solitairebench.text.BadInputException;
import solitairebench.text.Labels;
import solitairebench.text.Printable;

/**
 * Results ranked like with like.
 *
 * @param guess what was taken for the implementation, where that needs saying
 * @param notes how strong the evidence is
 */
public record Leaderboard(List<Group> groups, Titles titles, Optional<String> guess, List<String> notes) {
    public static Leaderboard of(Dataset dataset, Grouping grouping) {
        var timings = new Timings(dataset);
        var files = new FileNames(dataset.all().stream());
        var finder = new DimensionFinder(dataset.measured(), grouping.dimensions(dataset.results()), files);
        boolean severalRuns = !dataset.runs().isEmpty() && dataset.run().isEmpty();
        Function<Result, GroupKey> keyOf = result -> {
            GroupKey key = finder.of(result).groupOf(result);
            // The times of two runs differ by their machines and their hours, so each is ranked by itself.
            boolean apart = severalRuns
                    && dataset.runOf(result).isPresent()
                    && !key.dimension().equals(Dimension.FILE);
            return key.from(new GroupKey.Provenance(
                    apart ? files.ofRun(result) : key.origin().name(), apart ? 0 : dataset.inputsOf(result)));
        };
        List<Group> groups = dataset.results().stream()
                .collect(Collectors.groupingBy(keyOf, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> Group.of(
                        group.getKey(),
                        name(group.getKey().dimension(), group.getValue(), timings, files),
                        grouping.baseline()))
                .toList();
        return new Leaderboard(
                groups,
                new Titles(dataset.all()),
                grouping.explain(groups, finder.plausible()),
                notes(groups, grouping.baseline()));
    }

    public Stream<Group.Entry> entries() {
        return groups.stream().flatMap(group -> group.entries().stream());
    }

    /** Gives each rival a distinct name: as short as will do, and a repeat marked by its package, file or line. */
    private static List<Group.Rival> name(Dimension dimension, List<Result> rivals, Timings timings, FileNames files) {
        int ways = dimension.namesOf(rivals.get(0), files).size();
        IntToLongFunction distinct = way -> rivals.stream()
                .map(result -> dimension.namesOf(result, files).get(way))
                .distinct()
                .count();
        int shortest = IntStream.range(0, ways - 1)
                .filter(way -> distinct.applyAsLong(way) == distinct.applyAsLong(ways - 1))
                .findFirst()
                .orElse(ways - 1);
        Function<Result, String> base =
                result -> dimension.namesOf(result, files).get(shortest);
        List<String> names = Labels.distinct(
                rivals,
                List.of(
                        base,
                        result -> base.apply(result) + " (" + result.cell().benchmark() + ")",
                        result -> base.apply(result) + " (" + files.of(result) + ")",
                        result -> base.apply(result) + " (" + files.of(result) + ":"
                                + result.source().line() + ")"));
        return IntStream.range(0, rivals.size())
                .mapToObj(i -> new Group.Rival(rivals.get(i), names.get(i), timings.of(rivals.get(i))))
                .toList();
    }

    private static List<String> notes(List<Group> groups, @Nullable String baseline) {
        List<Group.Entry> entries =
                groups.stream().flatMap(group -> group.entries().stream()).toList();
        List<String> notes = new ArrayList<>(Timing.Evidence.notes(
                entries.stream().map(entry -> entry.timing().evidence())));
        if (baseline != null) {
            long without = groups.stream()
                    .filter(group -> group.find(baseline).isEmpty())
                    .count();
            if (without == groups.size()) {
                throw new BadInputException("--baseline " + Printable.quoted(baseline) + " is none of "
                        + entries.stream()
                                .map(Group.Entry::implementation)
                                .distinct()
                                .limit(20)
                                .toList());
            }
            if (without > 0) {
                notes.add(baseline + " is missing from " + Words.count(without, "group") + ", so the fastest serves.");
            }
        }
        if (groups.stream()
                        .map(group -> group.key().withoutBatchSize())
                        .distinct()
                        .count()
                < groups.size()) {
            notes.add(
                    "Batch sizes differ. A score is for a whole batch, so such results are not ranked against each other.");
        }
        if (groups.stream().anyMatch(group -> group.entries().size() > Ranks.LARGEST_PAIRWISE)) {
            notes.add("Groups of over " + Ranks.LARGEST_PAIRWISE + " are ranked by whether their intervals overlap.");
        }
        return notes;
    }
}
