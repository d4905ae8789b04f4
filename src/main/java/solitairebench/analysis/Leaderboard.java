package solitairebench.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Result;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/**
 * Results ranked like with like.
 *
 * @param notes what was inferred, and how strong the evidence is
 * @param warnings the results that should not be trusted, and why
 */
public record Leaderboard(List<Group> groups, List<String> notes, List<String> warnings) {
    private record Named(Result result, String name, Timing timing) {}

    public static Leaderboard of(List<Result> results, @Nullable String by, @Nullable String baseline) {
        var finder = new DimensionFinder(results, by);
        Map<GroupKey, List<Result>> rivals = new LinkedHashMap<>();
        for (Result result : results) {
            rivals.computeIfAbsent(finder.of(result.cell()).groupOf(result.cell()), key -> new ArrayList<>())
                    .add(result);
        }
        List<Group> groups = rivals.entrySet().stream()
                .map(group -> rank(group.getKey(), name(group.getKey(), group.getValue()), baseline))
                .toList();
        return new Leaderboard(groups, notes(groups, by, baseline), warnings(groups));
    }

    public Stream<Group.Entry> entries() {
        return groups.stream().flatMap(group -> group.entries().stream());
    }

    /** Gives each rival a distinct name: no package unless needed, and a repeat marked by its file or number. */
    private static List<Named> name(GroupKey key, List<Result> rivals) {
        Function<Result, String> full = result -> key.dimension().implementationOf(result.cell());
        Function<Result, String> simple = full.andThen(name -> name.substring(name.lastIndexOf('.') + 1));
        boolean shorten = key.dimension().kind() == Dimension.Kind.CLASS
                && rivals.stream().map(simple).distinct().count()
                        == rivals.stream().map(full).distinct().count();
        Function<Result, String> base = shorten ? simple : full;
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
                .sorted(Comparator.comparingDouble(rival -> rival.timing.seconds()))
                .toList();
        Named baseline = sorted.stream()
                .filter(rival -> rival.name.equals(baselineName))
                .findFirst()
                .orElse(sorted.get(0));
        int[] ranks = Ranks.of(sorted.stream().map(Named::timing).toList());
        List<Group.Entry> entries = new ArrayList<>();
        for (int i = 0; i < ranks.length; i++) {
            Named rival = sorted.get(i);
            Ratio ratio = rival.name.equals(baseline.name)
                    ? Ratio.unity(rival.timing)
                    : Ratio.of(rival.timing, baseline.timing);
            entries.add(new Group.Entry(rival.result, rival.name, rival.timing, ranks[i], ratio));
        }
        return new Group(key, baseline.name, entries);
    }

    private static List<String> notes(List<Group> groups, @Nullable String by, @Nullable String baseline) {
        List<String> notes = new ArrayList<>();
        List<String> dimensions = groups.stream()
                .map(group -> group.key().dimension().toString())
                .distinct()
                .toList();
        if (!dimensions.isEmpty()) {
            String source = by == null ? " (inferred; --by overrides it)." : " (--by " + by + ", where it applies).";
            notes.add("The implementation is " + String.join(" or ", dimensions) + source);
        }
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
                            case FORKS -> ": 95% intervals from fork means.";
                            case ONE_FORK ->
                                ": one fork, so intervals come from its iterations. That is weaker"
                                        + " evidence, blind to differences between JVM starts.";
                            case SUMMARY ->
                                ": forks unknown (as in any CSV), so intervals come from JMH's pooled"
                                        + " error. That is weaker evidence, and often too narrow.";
                            case NONE -> ": no error is known, so there is no interval and nothing is told apart.";
                        })
                .toList();
    }

    private static List<String> warnings(List<Group> groups) {
        List<String> warnings = new ArrayList<>();
        for (Group group : groups) {
            for (Group.Entry entry : group.entries()) {
                List<String> problems = Diagnostics.of(entry.result(), entry.timing());
                if (!problems.isEmpty()) {
                    warnings.add(
                            entry.implementation() + " in " + group.key().title() + ": " + String.join("; ", problems));
                }
            }
        }
        return warnings;
    }
}
