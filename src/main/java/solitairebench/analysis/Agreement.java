package solitairebench.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/**
 * The strategies that two runs both measured on the same inputs, each set against one baseline. Times differ from machine
 * to machine and from hour to hour, while ratios should carry over.
 *
 * @param shared fastest first in the first run
 */
public record Agreement(Group first, Group second, Both baseline, List<Both> shared) {
    /** One strategy in each run. */
    public record Both(Group.Entry first, Group.Entry second) {}

    /** The baseline is the fastest that is {@code preferred}, or else the fastest. */
    public static List<Agreement> between(Dataset first, Dataset second, Predicate<Result> preferred) {
        List<Group> others = groupsOf(second);
        return groupsOf(first).stream()
                .flatMap(group -> others.stream()
                        .filter(other -> other.key()
                                .without(RunInfo.SIDE_PARAM)
                                .equals(group.key().without(RunInfo.SIDE_PARAM)))
                        .flatMap(other -> of(group, other, preferred).stream()))
                .toList();
    }

    private static List<Group> groupsOf(Dataset run) {
        return Leaderboard.of(run.keeping(result -> result.facts().cell().side() != Side.OLD), Grouping.GUESSED)
                .groups();
    }

    private static Optional<Agreement> of(Group first, Group second, Predicate<Result> preferred) {
        List<Both> shared = first.entries().stream()
                .flatMap(entry -> second.entries().stream()
                        .filter(other -> isSame(entry.result(), other.result()))
                        .map(other -> new Both(entry, other)))
                .toList();
        return shared.size() < 2
                ? Optional.empty()
                : Optional.of(new Agreement(
                        first,
                        second,
                        shared.stream()
                                .filter(both -> preferred.test(both.first.result()))
                                .findFirst()
                                .orElse(shared.get(0)),
                        shared));
    }

    private static boolean isSame(Result one, Result other) {
        return one.param(RunInfo.STRATEGY_PARAM).equals(other.param(RunInfo.STRATEGY_PARAM))
                && one.facts().cell().threads() == other.facts().cell().threads()
                && one.facts().workload().stream()
                        .anyMatch(mine -> other.facts().workload().stream()
                                .anyMatch(theirs -> mine.hasInputsOf(theirs) && mine.hasAnswersOf(theirs)));
    }

    public Ratio inFirst(Both both) {
        return both.first.over(baseline.first);
    }

    public Ratio inSecond(Both both) {
        return both.second.over(baseline.second);
    }

    /** The second run's ratio over the first's. They agree if its interval holds 1. */
    public Ratio shift(Both both) {
        return inSecond(both).over(inFirst(both));
    }
}
