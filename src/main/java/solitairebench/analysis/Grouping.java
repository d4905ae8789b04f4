package solitairebench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Result;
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
        return chosen;
    }

    /** Says which reading was taken and how to get the others, unless there was nothing to guess. */
    Optional<String> explain(List<Group> groups, Set<Dimension> plausible) {
        List<Dimension> taken = groups.stream()
                .filter(group -> !group.entries().isEmpty())
                .map(group -> group.key().dimension())
                .distinct()
                .toList();
        String reading = "The implementation is "
                + taken.stream().map(Dimension::toString).collect(Collectors.joining(" or "));
        if (by != null || pattern != null) {
            return Optional.of(reading + " (" + (by == null ? "--pattern" : "--by " + by) + ", where it applies).");
        }
        if (groups.stream()
                .flatMap(Group::rivals)
                .allMatch(rival -> rival.result().facts().workload().isPresent())) {
            return Optional.empty();
        }
        boolean severalFiles = groups.stream()
                                .flatMap(Group::rivals)
                                .map(rival -> List.of(
                                        rival.result().source().file(),
                                        rival.result().source().table()))
                                .distinct()
                                .count()
                        > 1
                && groups.stream().allMatch(group -> group.absent().isEmpty());
        String others = Stream.concat(
                        plausible.stream(), Stream.of(Dimension.FILE).filter(file -> severalFiles))
                .filter(other -> !taken.equals(List.of(other)))
                .map(Dimension::flag)
                .collect(Collectors.joining(" or "));
        return Optional.of(
                reading + " (inferred)." + (others.isEmpty() ? "" : " For another reading, pass " + others + "."));
    }
}
