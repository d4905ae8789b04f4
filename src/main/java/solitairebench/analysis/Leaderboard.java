package solitairebench.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
    private record Named(Result result, String name, Timing timing) {}

    public static Leaderboard of(List<Result> results, Grouping grouping) {
        var finder = new DimensionFinder(results, grouping.dimensions(results));
        Map<GroupKey, List<Result>> rivals = new LinkedHashMap<>();
        for (Result result : results) {
            rivals.computeIfAbsent(finder.of(result).groupOf(result), key -> new ArrayList<>())
                    .add(result);
        }
        List<Group> groups = rivals.entrySet().stream()
                .map(group ->
                        rank(group.getKey(), name(group.getKey().dimension(), group.getValue()), grouping.baseline()))
                .toList();
        return new Leaderboard(groups, grouping.explain(groups, results), notes(groups, grouping.baseline()));
    }

    public Stream<Group.Entry> entries() {
        return groups.stream().flatMap(group -> group.entries().stream());
    }

    /** Sums up the marks on the rows. */
    public List<String> warnings() {
        return Mark.summary(entries().toList());
    }

    /** Gives each rival a distinct name: as short as will do, and a repeat marked by its file or number. */
    private static List<Named> name(Dimension dimension, List<Result> rivals) {
        int ways = dimension.namesOf(rivals.get(0)).size();
        IntToLongFunction distinct = way -> rivals.stream()
                .map(result -> dimension.namesOf(result).get(way))
                .distinct()
                .count();
        int shortest = IntStream.range(0, ways - 1)
                .filter(way -> distinct.applyAsLong(way) == distinct.applyAsLong(ways - 1))
                .findFirst()
                .orElse(ways - 1);
        Function<Result, String> base = result -> dimension.namesOf(result).get(shortest);
        Map<String, Set<String>> files = rivals.stream()
                .collect(Collectors.groupingBy(base, Collectors.mapping(Result::file, Collectors.toSet())));
        Map<String, Integer> seen = new HashMap<>();
        List<Named> named = new ArrayList<>();
        for (Result result : rivals) {
            String name = base.apply(result);
            if (files.getOrDefault(name, Set.of()).size() > 1) {
                name += " (" + lastTwoNames(Path.of(result.file())) + ")";
            }
            int occurrence = seen.merge(name, 1, Integer::sum);
            named.add(new Named(result, occurrence == 1 ? name : name + " #" + occurrence, Timing.of(result)));
        }
        return named;
    }

    private static Path lastTwoNames(Path file) {
        return file.subpath(Math.max(0, file.getNameCount() - 2), file.getNameCount());
    }

    private static Group rank(GroupKey key, List<Named> rivals, @Nullable String baselineName) {
        List<Named> sorted = rivals.stream()
                .sorted(Comparator.comparingDouble(
                        rival -> Diagnostics.isRoundedAway(rival.result) ? 0 : rival.timing.seconds()))
                .toList();
        int roundedAway = (int) sorted.stream()
                .filter(rival -> Diagnostics.isRoundedAway(rival.result))
                .count();
        Named baseline = sorted.stream()
                .filter(rival -> rival.name.equals(baselineName))
                .findFirst()
                .orElse(sorted.get(roundedAway % sorted.size()));
        int[] ranks = Ranks.of(sorted.stream().map(Named::timing).toList());
        List<Group.Entry> entries = new ArrayList<>();
        int rankSoFar = 0;
        for (int i = 0; i < ranks.length; i++) {
            Named rival = sorted.get(i);
            List<Mark> marks = new ArrayList<>(Diagnostics.of(rival.result, rival.timing, sorted.size() > 1));
            // A rank must not fall as the time rises.
            if (ranks[i] > 0 && ranks[i] < rankSoFar) {
                marks.add(new Mark(Mark.Kind.UNPLACED, ""));
            }
            rankSoFar = Math.max(rankSoFar, ranks[i]);
            Ratio ratio = rival.name.equals(baseline.name)
                    ? Ratio.unity(rival.timing)
                    : Ratio.of(rival.timing, baseline.timing);
            entries.add(new Group.Entry(
                    rival.result,
                    rival.name,
                    rival.timing,
                    ranks[i] == 0 ? 0 : rankSoFar + roundedAway,
                    ratio,
                    List.copyOf(marks)));
        }
        return new Group(key, baseline.name, entries);
    }

    private static List<String> notes(List<Group> groups, @Nullable String baseline) {
        List<String> notes = new ArrayList<>();
        if (baseline != null) {
            long without = groups.stream()
                    .filter(group -> !group.baseline().equals(baseline))
                    .count();
            if (without == groups.size()) {
                throw new BadInputException(
                        "--baseline " + Printable.quoted(baseline) + " is none of " + names(groups));
            }
            if (without > 0) {
                notes.add(baseline + " is missing from " + Words.count(without, "group") + ", so the fastest serves.");
            }
        }
        if (groups.stream().anyMatch(group -> group.key().batchSize() != 1)
                && groups.stream()
                                .map(group -> group.key().withoutBatchSize())
                                .distinct()
                                .count()
                        < groups.size()) {
            notes.add(
                    "Batch sizes differ. A score is for a whole batch, so such results are not ranked against each other.");
        }
        notes.addAll(evidenceNotes(
                groups.stream().flatMap(group -> group.entries().stream()).map(Group.Entry::timing)));
        if (groups.stream().anyMatch(group -> group.entries().size() > Ranks.LARGEST_PAIRWISE)) {
            notes.add("Groups of over " + Ranks.LARGEST_PAIRWISE + " are ranked by whether their intervals overlap.");
        }
        return notes;
    }

    private static String names(List<Group> groups) {
        return groups.stream()
                .flatMap(group -> group.entries().stream().map(Group.Entry::implementation))
                .distinct()
                .limit(20)
                .collect(Collectors.joining(", ", "[", "]"));
    }

    static List<String> evidenceNotes(Stream<Timing> timings) {
        Map<Timing.Evidence, Long> counts =
                timings.collect(Collectors.groupingBy(Timing::evidence, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(count -> Words.count(count.getValue(), "result")
                        + switch (count.getKey()) {
                            case PAIRED -> ": 95% intervals of ratios from rounds in which the rivals took turns.";
                            case FORKS -> ": 95% intervals from fork means.";
                            case ONE_FORK ->
                                ": one fork, so intervals come from its iterations. That is weaker"
                                        + " evidence, blind to differences between JVM starts.";
                            case SUMMARY ->
                                ": forks unknown (as in any table), so intervals come from JMH's pooled"
                                        + " error. That is weaker evidence, and often too narrow.";
                            case NONE -> ": no error is known, so there is no interval and no difference is tested.";
                        })
                .toList();
    }
}
