package solitairebench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** What the user said of how to rank. Null leaves a choice to the report. */
public record Grouping(
        @Nullable String by,
        @Nullable Pattern pattern,
        @Nullable String baseline) {
    public static final Grouping GUESSED = new Grouping(null, null, null);

    List<Dimension> dimensions(List<Result> results) {
        List<Dimension> chosen = new ArrayList<>();
        if (pattern != null) {
            Dimension matched = Dimension.ofPattern(pattern);
            if (!results.isEmpty() && results.stream().noneMatch(result -> matched.appliesTo(result.cell()))) {
                throw new BadInputException("--pattern matches no benchmark; they have names such as "
                        + Printable.quoted(results.get(0).cell().shortName()));
            }
            chosen.add(matched);
        }
        if (by != null) {
            chosen.addAll(DimensionFinder.named(by, results));
        }
        if (isOwn(results)) {
            chosen.add(Dimension.ofParam(RunInfo.STRATEGY_PARAM));
        }
        return chosen;
    }

    /** Says what was ranked against what, unless that is a run's strategies. */
    Optional<String> explain(List<Group> groups, List<Result> results) {
        String dimensions = groups.stream()
                .map(group -> group.key().dimension().toString())
                .distinct()
                .collect(Collectors.joining(" or "));
        if (by != null || pattern != null) {
            return Optional.of("The implementation is " + dimensions + " (" + (by == null ? "--pattern" : "--by " + by)
                    + ", where it applies).");
        }
        return isOwn(results)
                ? Optional.empty()
                : Optional.of(
                        "The implementation is " + dimensions
                                + " (inferred; change it with --by method, class, file or a parameter's name, or with --pattern).");
    }

    private static boolean isOwn(List<Result> results) {
        return results.stream().allMatch(result -> result.own() != null);
    }
}
