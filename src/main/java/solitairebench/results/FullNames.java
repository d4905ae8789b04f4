package solitairebench.results;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Matches the names of JMH's text output, such as {@code o.x.Tree.walk}, with the full names of other results. */
public final class FullNames {
    private final Map<String, Set<String>> byMethod = new HashMap<>();

    public FullNames(Stream<Result> results) {
        results.forEach(result -> byMethod.computeIfAbsent(result.cell().method(), unseen -> new HashSet<>())
                .add(result.cell().benchmark()));
    }

    /** The result under the one longest name that its own can stand for, if there is one. */
    public Result complete(Result result) {
        if (!result.source().shortNames()) {
            return result;
        }
        List<String> matches = byMethod.getOrDefault(result.cell().method(), Set.of()).stream()
                .filter(name -> standsFor(result.cell().benchmark(), name))
                .toList();
        return matches.stream()
                .filter(name -> matches.stream().allMatch(other -> standsFor(other, name)))
                .findFirst()
                .map(name -> new Result(
                        result.source(),
                        result.cell().named(name),
                        result.outcome(),
                        result.score(),
                        result.settings(),
                        result.facts()))
                .orElse(result);
    }

    /** JMH drops the packages that all names share, and cuts the others to their first letters. */
    public static boolean standsFor(String shortName, String name) {
        String[] given = shortName.split("\\.", -1);
        String[] full = name.split("\\.", -1);
        int dropped = full.length - given.length;
        return dropped >= 0
                && IntStream.range(0, given.length)
                        .allMatch(i -> full[dropped + i].equals(given[i])
                                || (i < given.length - 2
                                        && given[i].length() == 1
                                        && full[dropped + i].startsWith(given[i])));
    }
}
