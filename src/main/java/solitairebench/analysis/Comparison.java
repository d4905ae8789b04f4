package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;
import solitairebench.results.Dataset;
import solitairebench.results.FullNames;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Sides;

/**
 * Old results against new, cell by cell.
 *
 * @param identical whether both sides are the same code, so that nothing can be learnt of a change
 */
public record Comparison(double threshold, List<Change> changes, List<String> warnings, boolean identical) {

    public enum Verdict {
        FAILED,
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

    /** One side of a cell. What is not known is NaN. */
    public record Half(Timing timing, Optional<Result> result) {
        private static final Half ABSENT = new Half(Timing.ABSENT, Optional.empty());

        public double seconds() {
            return result.stream().allMatch(Result::isPerOperation) ? timing.seconds() : Double.NaN;
        }

        public double allocatedBytes() {
            return result.map(Result::allocation).orElse(Double.NaN);
        }
    }

    /**
     * One cell.
     *
     * @param subject the result that it is named after
     * @param ratio the new time over the old, with the interval that the verdict rests on
     * @param why what made it fail or weakens its verdict; otherwise empty
     */
    public record Change(Result subject, Verdict verdict, Half before, Half after, Ratio ratio, String why) {
        /** The smallest slowdown, as a share, that would have been significant. */
        public double detectable() {
            return ratio.high() / ratio.value() - 1;
        }

        public boolean isShared() {
            return before.result.isPresent() && after.result.isPresent();
        }
    }

    /** A file may repeat a cell. Repeats are paired in order. */
    private record Occurrence(Result.Cell cell, int number) {}

    /** The sides of a run that was made with {@code --against}, at its own threshold. */
    public static Optional<Comparison> ofRun(Dataset dataset) {
        return Sides.ofRun(dataset)
                .map(sides -> of(sides, sides.against().orElseThrow().threshold()));
    }

    /** The {@code threshold} is a share, such as 0.05. */
    public static Comparison of(Sides sides, double threshold) {
        List<Change> changes = changes(sides, threshold);
        boolean identical = sides.against().stream().anyMatch(RunInfo.Against::identical);
        List<String> warnings = new ArrayList<>(Timing.Evidence.notes(changes.stream()
                .filter(Change::isShared)
                .flatMap(change -> Stream.of(change.before.timing.evidence(), change.after.timing.evidence()))
                .filter(evidence -> evidence.compareTo(Timing.Evidence.FORKS) > 0)));
        if (sides.against().isEmpty()) {
            warnings.addAll(Differences.between(sides.before(), sides.after()));
            warnings.add(Differences.drift(changes, threshold));
        } else {
            sides.after().runs().forEach(run -> warnings.addAll(run.caveats()));
        }
        return new Comparison(threshold, changes, warnings, identical);
    }

    public long count(Verdict verdict) {
        return changes.stream().filter(change -> change.verdict == verdict).count();
    }

    /** Whether something got worse, or nothing was compared. */
    public boolean fails() {
        return count(Verdict.FAILED) + count(Verdict.SLOWER) > 0
                || changes.stream().noneMatch(Change::isShared);
    }

    /** Why a regression cannot be ruled out, if it cannot. */
    public Optional<String> doubt() {
        if (identical) {
            return Optional.of("both sides are the same file");
        }
        if (count(Verdict.ONLY_OLD) > 0) {
            return Optional.of(Words.count(count(Verdict.ONLY_OLD), "cell") + " missing from the new side");
        }
        long open = changes.stream()
                .filter(change -> change.verdict == Verdict.INCONCLUSIVE && !(change.ratio.high() <= 1 + threshold))
                .count();
        return open == 0
                ? Optional.empty()
                : Optional.of("a slowdown above the threshold cannot be ruled out in " + Words.count(open, "cell"));
    }

    /** The ratios that are known. */
    public double[] ratios() {
        return changes.stream()
                .mapToDouble(change -> change.ratio.value())
                .filter(Double::isFinite)
                .toArray();
    }

    private static List<Change> changes(Sides sides, double threshold) {
        var names = new FullNames(Stream.concat(sides.before().results().stream(), sides.after().results().stream()));
        var oldTimings = new Timings(sides.before());
        Map<Occurrence, Half> old = halves(sides.before(), names, oldTimings);
        Map<Occurrence, Half> recent =
                halves(sides.after(), names, sides.against().isPresent() ? oldTimings : new Timings(sides.after()));
        List<Change> changes = new ArrayList<>();
        for (Result lost : sides.after().results().stream()
                .filter(result -> !result.isMeasured())
                .toList()) {
            Predicate<Occurrence> same =
                    key -> key.cell.benchmark().equals(lost.cell().benchmark())
                            && key.cell.params().equals(lost.cellOnEitherSide().params());
            Half was = old.entrySet().stream()
                    .filter(one -> same.test(one.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(Half.ABSENT);
            RunInfo.Status status = lost.outcome().status();
            if (status == RunInfo.Status.FAILED || (status == RunInfo.Status.GAVE_UP && was.result.isPresent())) {
                String why = status == RunInfo.Status.FAILED
                        ? lost.outcome().detail()
                        : lost.outcome().words();
                changes.add(new Change(was.result.orElse(lost), Verdict.FAILED, was, Half.ABSENT, Ratio.UNKNOWN, why));
                old.keySet().removeIf(same);
                recent.keySet().removeIf(same);
            }
        }
        // Bonferroni: the chance of any false alarm stays at 5%, however many cells there are.
        double alpha = Ratio.ALPHA
                / Math.max(1, old.keySet().stream().filter(recent::containsKey).count());
        Stream.concat(old.keySet().stream(), recent.keySet().stream())
                .distinct()
                .map(key -> change(
                        old.getOrDefault(key, Half.ABSENT), recent.getOrDefault(key, Half.ABSENT), threshold, alpha))
                .forEach(changes::add);
        changes.sort(Comparator.comparing(Change::verdict));
        return changes;
    }

    private static Map<Occurrence, Half> halves(Dataset dataset, FullNames names, Timings timings) {
        Map<Result.Cell, Integer> seen = new HashMap<>();
        Map<Occurrence, Half> halves = new LinkedHashMap<>();
        for (Result given : dataset.measured()) {
            Result result = names.complete(given);
            Result.Cell cell = result.cellOnEitherSide();
            halves.put(
                    new Occurrence(cell, seen.merge(cell, 1, Integer::sum)),
                    new Half(timings.of(given), Optional.of(result)));
        }
        return halves;
    }

    private static Change change(Half old, Half recent, double threshold, double alpha) {
        Result subject = old.result.or(() -> recent.result).orElseThrow();
        if (old.result.isEmpty() || recent.result.isEmpty()) {
            return new Change(
                    subject,
                    old.result.isEmpty() ? Verdict.ONLY_NEW : Verdict.ONLY_OLD,
                    old,
                    recent,
                    Ratio.UNKNOWN,
                    "");
        }
        if (!Differences.countAlike(subject, recent.result.get())) {
            return new Change(
                    subject,
                    Verdict.INCONCLUSIVE,
                    old,
                    recent,
                    Ratio.UNKNOWN,
                    "the two sides count operations differently");
        }
        Ratio ratio = Ratio.of(recent.timing, old.timing, alpha);
        double limit = 1 + threshold;
        Verdict verdict = Verdict.INCONCLUSIVE;
        if (ratio.isSlower() && ratio.value() > limit) {
            verdict = Verdict.SLOWER;
        } else if (ratio.isFaster() && ratio.value() < 1 / limit) {
            verdict = Verdict.FASTER;
        } else if (ratio.low() >= 1 / limit && ratio.high() <= limit) {
            verdict = Verdict.UNCHANGED;
        }
        var why = new StringJoiner("; ");
        if (Stream.of(old, recent).anyMatch(half -> half.timing.evidence() == Timing.Evidence.TWO_FORKS)) {
            why.add("two forks are too few");
        }
        if (verdict == Verdict.INCONCLUSIVE) {
            why.add(whyInconclusive(old.timing, recent.timing, ratio, threshold));
        }
        return new Change(subject, verdict, old, recent, ratio, why.toString());
    }

    private static String whyInconclusive(Timing old, Timing recent, Ratio ratio, double threshold) {
        if (!old.isKnown() || !recent.isKnown() || old.rounding() + recent.rounding() > Math.max(0.01, threshold / 2)) {
            return "too few digits; use a smaller unit (-tu) or JSON";
        }
        if (!ratio.hasInterval()) {
            return "no error is known";
        }
        return ratio.isSlower() || ratio.isFaster()
                ? "a real change, perhaps within the threshold"
                : "could have seen " + Words.percent(ratio.high() / ratio.value() - 1);
    }
}
