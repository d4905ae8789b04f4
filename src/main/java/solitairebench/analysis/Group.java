package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Result;

/**
 * Results that differ only in their implementation.
 *
 * @param entries the rivals that have a score, fastest first
 * @param absent the others
 */
public record Group(GroupKey key, String baseline, List<Entry> entries, List<Rival> absent) {

    /** A result under its name in the group. */
    public record Rival(Result result, String name, Timing timing) {
        /** Whether it is so fast that the file's digits show a time of zero. */
        public boolean isRoundedAway() {
            return result.seconds() == 0;
        }
    }

    /** A ranked rival. The rank is 0 where the score gives no time. */
    public record Entry(Rival rival, int rank, Ratio ratio, List<Mark> marks) {
        public Result result() {
            return rival.result;
        }

        public String implementation() {
            return rival.name;
        }

        public Timing timing() {
            return rival.timing;
        }

        /** The time of one operation; NaN where the run's settings made the score mean something else. */
        public double seconds() {
            return result().isPerOperation() ? timing().seconds() : Double.NaN;
        }

        public Optional<Mark> mark(Mark.Kind kind) {
            return marks.stream().filter(mark -> mark.kind() == kind).findFirst();
        }

        public double throughput() {
            return result().threads() / seconds();
        }

        @SuppressWarnings("ReferenceEquality") // Two results may be equal, and still two measurements.
        public Ratio over(Entry other) {
            return rival == other.rival ? Ratio.unity(timing()) : Ratio.of(timing(), other.timing());
        }
    }

    static Group of(GroupKey key, List<Rival> rivals, @Nullable String baselineName) {
        List<Rival> sorted = rivals.stream()
                .filter(rival -> rival.result.isMeasured())
                .sorted(Comparator.comparingDouble(rival -> rival.isRoundedAway() ? 0 : rival.timing.seconds()))
                .toList();
        int roundedAway = (int) sorted.stream().filter(Rival::isRoundedAway).count();
        Rival baseline = sorted.stream()
                .filter(rival -> rival.name.equals(baselineName))
                .findFirst()
                .orElse(sorted.isEmpty() ? rivals.get(0) : sorted.get(roundedAway % sorted.size()));
        int[] ranks = Ranks.of(sorted.stream().map(Rival::timing).toList());
        List<Entry> entries = new ArrayList<>();
        int rankSoFar = 0;
        for (int i = 0; i < ranks.length; i++) {
            Rival rival = sorted.get(i);
            List<Mark> marks = new ArrayList<>(Diagnostics.of(rival.result, rival.timing, sorted.size() > 1));
            Ratio overLast = i == 0 ? Ratio.UNKNOWN : Ratio.of(rival.timing, sorted.get(i - 1).timing);
            if (overLast.hasInterval()
                    && overLast.isUndecided()
                    && !rival.result.score().isRough()) {
                marks.add(new Mark(Mark.Kind.UNPLACED, "against " + sorted.get(i - 1).name));
            }
            // A rank must not fall as the time rises.
            rankSoFar = Math.max(rankSoFar, ranks[i]);
            Ratio ratio = rival.name.equals(baseline.name)
                    ? Ratio.unity(rival.timing)
                    : Ratio.of(rival.timing, baseline.timing);
            entries.add(new Entry(rival, ranks[i] == 0 ? 0 : rankSoFar + roundedAway, ratio, List.copyOf(marks)));
        }
        return new Group(
                key,
                baseline.name,
                entries,
                rivals.stream().filter(rival -> !rival.result.isMeasured()).toList());
    }

    /** Some of the rivals, ranked among themselves. Empty if none of them has a score. */
    public Optional<Group> among(Predicate<Result> wanted) {
        List<Rival> some = entries.stream()
                .map(Entry::rival)
                .filter(rival -> wanted.test(rival.result))
                .toList();
        return some.isEmpty() ? Optional.empty() : Optional.of(of(key, some, null));
    }

    /** Whether those that share the first rank are known to be close. */
    public boolean leadersTie() {
        return leaders().stream()
                .skip(1)
                .allMatch(entry -> entry.over(entries.get(0)).isTie());
    }

    public boolean isPerOperation() {
        return rivals().allMatch(rival -> rival.result.isPerOperation());
    }

    public List<Entry> leaders() {
        return entries.stream().filter(entry -> entry.rank == 1).toList();
    }

    public Optional<Entry> find(String name) {
        return entries.stream()
                .filter(entry -> entry.implementation().equals(name))
                .findFirst();
    }

    public Stream<Rival> rivals() {
        return Stream.concat(entries.stream().map(Entry::rival), absent.stream());
    }
}
