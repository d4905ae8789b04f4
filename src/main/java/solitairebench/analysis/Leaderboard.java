package solitairebench.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
import solitairebench.text.Printable;

/**
 * Results ranked like with like.
 *
 * @param guess what was taken for the implementation, where that needs saying
 * @param notes how strong the evidence is
 */
public record Leaderboard(List<Group> groups, Optional<String> guess, List<String> notes) {

    public static Leaderboard of(Dataset dataset, Grouping grouping) {

        var timings = new Timings(dataset);
        var fileNames = new FileNames(dataset.all().stream());
        var finder = new DimensionFinder(dataset.measured(), grouping.dimensions(dataset.results()), fileNames);
        Map<GroupKey, List<Result>> rivals = dataset.results().stream()
                .collect(Collectors.groupingBy(
                        result -> finder.of(result).groupOf(result).withInputs(dataset.inputsOf(result)),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Group> groups = rivals.entrySet().stream()
                .map(group -> Group.of(
                        group.getKey(),
                        name(group.getKey().dimension(), group.getValue(), timings, fileNames),
                        grouping.baseline()))
                .toList();
        return new Leaderboard(
                groups, grouping.explain(groups, finder.plausible()), notes(groups, grouping.baseline()));
    }

    public Stream<Group.Entry> entries() {
        return groups.stream().flatMap(group -> group.entries().stream());
    }

    /** What each kind of mark on the rows means. */
    public List<String> marks() {
        return entries()
                .flatMap(entry -> entry.marks().stream())
                .map(Mark::kind)
                .distinct()
                .sorted()
                .map(Mark.Kind::explained)
                .toList();
    }

    /** Gives each rival a distinct name: as short as will do, and a repeat marked by its file or number. */
    private static List<Group.Rival> name(
            Dimension dimension, List<Result> rivals, Timings timings, FileNames fileNames) {
        int ways = dimension.namesOf(rivals.get(0), fileNames).size();
        IntToLongFunction distinct = way -> rivals.stream()
                .map(result -> dimension.namesOf(result, fileNames).get(way))
                .distinct()
                .count();
        int shortest = IntStream.range(0, ways - 1)
                .filter(way -> distinct.applyAsLong(way) == distinct.applyAsLong(ways - 1))
                .findFirst()
                .orElse(ways - 1);
        Function<Result, String> base =
                result -> dimension.namesOf(result, fileNames).get(shortest);
        Map<String, Set<String>> files = rivals.stream()
                .collect(Collectors.groupingBy(
                        base, Collectors.mapping(result -> result.source().file(), Collectors.toSet())));
        Map<String, Integer> seen = new HashMap<>();
        List<Group.Rival> named = new ArrayList<>();
        for (Result result : rivals) {
            String name = base.apply(result);
            if (files.getOrDefault(name, Set.of()).size() > 1) {
                name += " (" + fileNames.of(result) + ")";
            }
            int occurrence = seen.merge(name, 1, Integer::sum);
            named.add(new Group.Rival(result, occurrence == 1 ? name : name + " #" + occurrence, timings.of(result)));
        }
        return named;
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
