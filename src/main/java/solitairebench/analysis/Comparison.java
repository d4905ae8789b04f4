package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/** Two runs, cell by cell. */
public record Comparison(double threshold, List<Change> changes, List<String> warnings) {
    public enum Verdict {
        SLOWER,
        FASTER,
        UNCHANGED,
        INCONCLUSIVE,
        ONLY_OLD,
        ONLY_NEW;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace("_", " in ");
        }
    }

    /**
     * One cell. What is not known is NaN.
     *
     * @param ratio the new time over the old, with its own 95% interval
     * @param detectable the smallest slowdown, as a share, that would have been significant
     */
    public record Change(
            Result.Cell cell, Verdict verdict, double oldSeconds, double newSeconds, Ratio ratio, double detectable) {

        public String title() {
            return GroupKey.describe(cell.shortName(), cell.mode(), cell.threads(), cell.params());
        }
    }

    /** A file may repeat a cell. Repeats are paired in order. */
    private record Occurrence(Result.Cell cell, int number) {}

    private static final Timing ABSENT = new Timing(Double.NaN, Double.NaN, 0, Timing.Evidence.NONE);

    /** Compares at a {@code threshold} given as a share, such as 0.05. */
    public static Comparison of(Dataset before, Dataset after, double threshold) {
        Map<Occurrence, Timing> old = timings(before);
        Map<Occurrence, Timing> recent = timings(after);
        long shared = old.keySet().stream().filter(recent::containsKey).count();
        // Bonferroni: the chance of any false alarm stays at 5%, however many cells there are.
        double alpha = Ratio.ALPHA / Math.max(1, shared);
        List<Change> changes = Stream.concat(old.keySet().stream(), recent.keySet().stream())
                .distinct()
                .map(key -> change(key.cell, old.get(key), recent.get(key), threshold, alpha))
                .sorted(Comparator.comparing(Change::verdict))
                .toList();
        List<String> warnings = new ArrayList<>(differences(before, after));
        warnings.addAll(Leaderboard.evidenceNotes(Stream.concat(old.values().stream(), recent.values().stream())
                .filter(timing -> timing.evidence() != Timing.Evidence.FORKS)));
        if (shared == 0) {
            warnings.add("The two sides have no cell in common, so nothing was compared.");
        }
        return new Comparison(threshold, changes, warnings);
    }

    public long count(Verdict verdict) {
        return changes.stream().filter(change -> change.verdict == verdict).count();
    }

    private static Map<Occurrence, Timing> timings(Dataset dataset) {
        Map<Result.Cell, Integer> seen = new HashMap<>();
        Map<Occurrence, Timing> timings = new LinkedHashMap<>();
        for (Result result : dataset.results()) {
            timings.put(new Occurrence(result.cell(), seen.merge(result.cell(), 1, Integer::sum)), Timing.of(result));
        }
        return timings;
    }

    private static Change change(
            Result.Cell cell, @Nullable Timing old, @Nullable Timing recent, double threshold, double alpha) {
        Timing from = old == null ? ABSENT : old;
        Timing to = recent == null ? ABSENT : recent;
        Ratio ratio = Ratio.of(to, from);
        Ratio strict = Ratio.of(to, from, alpha);
        double limit = 1 + threshold;
        Verdict verdict = Verdict.INCONCLUSIVE;
        if (old == null || recent == null) {
            verdict = old == null ? Verdict.ONLY_NEW : Verdict.ONLY_OLD;
        } else if (strict.isSlower() && ratio.value() > limit) {
            verdict = Verdict.SLOWER;
        } else if (strict.isFaster() && ratio.value() < 1 / limit) {
            verdict = Verdict.FASTER;
        } else if (ratio.low() >= 1 / limit && ratio.high() <= limit) {
            verdict = Verdict.UNCHANGED;
        }
        return new Change(cell, verdict, from.seconds(), to.seconds(), ratio, strict.high() / strict.value() - 1);
    }

    private static List<String> differences(Dataset before, Dataset after) {
        List<String> warnings = new ArrayList<>();
        if (before.run().isEmpty() || after.run().isEmpty()) {
            if (!before.jvms().isEmpty()
                    && !after.jvms().isEmpty()
                    && !before.jvms().equals(after.jvms())) {
                warnings.add("The JDK differs: " + before.jvms() + " against " + after.jvms() + ".");
            }
            return warnings;
        }
        RunInfo old = before.run().orElseThrow();
        RunInfo recent = after.run().orElseThrow();
        old.machine()
                .differencesFrom(recent.machine())
                .forEach(trait -> warnings.add("The machine differs: " + trait + "."));
        if (!old.machine().jvmFlags().equals(recent.machine().jvmFlags())) {
            warnings.add("The JVM flags differ: " + old.machine().jvmFlags() + " against "
                    + recent.machine().jvmFlags());
        }
        if (old.seed() != recent.seed()) {
            warnings.add("The inputs differ: seed " + old.seed() + " against " + recent.seed() + ".");
        }
        for (RunInfo.WorkloadInfo first : old.workloads()) {
            if (recent.workloads().stream()
                    .anyMatch(second -> second.title().equals(first.title())
                            && !second.digest().equals(first.digest()))) {
                warnings.add("The inputs of " + first.title() + " differ.");
            }
        }
        old.caveats().forEach(caveat -> warnings.add("Old: " + caveat));
        recent.caveats().forEach(caveat -> warnings.add("New: " + caveat));
        return warnings;
    }
}
