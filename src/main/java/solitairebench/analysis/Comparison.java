package solitairebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunCell;
import solitairebench.results.RunInfo;

/** Old results against new, cell by cell. */
public record Comparison(double threshold, List<Change> changes, List<String> warnings) {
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
    public record Side(
            Timing timing,
            double seconds,
            double allocatedBytes,
            @Nullable Result result) {
        private static final Side ABSENT = new Side(Timing.ABSENT, Double.NaN, Double.NaN, null);

        private static Side of(Result result) {
            Timing timing = Timing.of(result);
            return new Side(
                    timing, result.isPerOperation() ? timing.seconds() : Double.NaN, result.allocation(), result);
        }
    }

    /**
     * One cell.
     *
     * @param ratio the new time over the old, with the interval that the verdict rests on
     * @param why what made it fail or kept it inconclusive; otherwise empty
     */
    public record Change(
            Result.Cell cell, String title, Verdict verdict, Side before, Side after, Ratio ratio, String why) {
        /** The smallest slowdown, as a share, that would have been significant. */
        public double detectable() {
            return ratio.high() / ratio.value() - 1;
        }
    }

    /** A file may repeat a cell. Repeats are paired in order. */
    private record Occurrence(Result.Cell cell, int number) {}

    /** Compares two runs at a {@code threshold} given as a share, such as 0.05. */
    public static Comparison of(Dataset before, Dataset after, double threshold) {
        Dataset old = before.side(solitairebench.results.Side.NEW.label());
        Dataset recent = after.side(solitairebench.results.Side.NEW.label());
        List<Change> changes = changes(old, recent, threshold);
        List<String> warnings = new ArrayList<>(Differences.between(old, recent));
        warnings.addAll(weakEvidence(changes));
        warnings.add(Differences.drift(changes, threshold));
        return new Comparison(threshold, changes, warnings);
    }

    /** Compares the sides of a run that was made with {@code --against}. */
    public static Optional<Comparison> ofSides(Dataset dataset) {
        return dataset.run()
                .filter(run ->
                        run.cells().stream().map(CellInfo::side).distinct().count() > 1)
                .map(RunInfo::against)
                .map(against -> {
                    List<Change> changes =
                            changes(dataset.side(solitairebench.results.Side.OLD.label()), dataset.side(solitairebench.results.Side.NEW.label()), against.threshold());
                    return new Comparison(against.threshold(), changes, weakEvidence(changes));
                });
    }

    public long count(Verdict verdict) {
        return changes.stream().filter(change -> change.verdict == verdict).count();
    }

    public boolean isRegression() {
        return count(Verdict.FAILED) + count(Verdict.SLOWER) > 0;
    }

    /** Why a regression cannot be ruled out, if it cannot. */
    public Optional<String> doubt() {
        if (count(Verdict.ONLY_OLD) > 0) {
            return Optional.of(Words.count(count(Verdict.ONLY_OLD), "cell") + " missing from the new side");
        }
        if (changes.stream().noneMatch(Comparison::isShared)) {
            return Optional.of("the two sides have no cell in common");
        }
        long open = changes.stream()
                .filter(change -> change.verdict == Verdict.INCONCLUSIVE && !(change.ratio.high() <= 1 + threshold))
                .count();
        return open == 0
                ? Optional.empty()
                : Optional.of("a slowdown above the threshold cannot be ruled out in " + Words.count(open, "cell"));
    }

    static boolean isShared(Change change) {
        return change.before.result != null && change.after.result != null;
    }

    private static List<String> weakEvidence(List<Change> changes) {
        List<String> warnings = new ArrayList<>(Leaderboard.evidenceNotes(changes.stream()
                .flatMap(change -> Stream.of(change.before, change.after))
                .filter(side -> side.result != null && side.timing.evidence().compareTo(Timing.Evidence.FORKS) > 0)
                .map(Side::timing)));
        if (changes.stream().noneMatch(Comparison::isShared)) {
            warnings.add("The two sides have no cell in common, so nothing was compared.");
        }
        return warnings;
    }

    private static List<Change> changes(Dataset before, Dataset after, double threshold) {
        Map<Occurrence, Side> old = sides(before);
        Map<Occurrence, Side> recent = sides(after);
        // Bonferroni: the chance of any false alarm stays at 5%, however many cells there are.
        double alpha = Ratio.ALPHA
                / Math.max(1, old.keySet().stream().filter(recent::containsKey).count());
        List<RunCell> failed = after.runs().stream()
                .flatMap(RunInfo::runCells)
                .filter(own -> own.cell().status() == RunInfo.Status.FAILED)
                .toList();
        Stream<Change> failures = failed.stream().map(own -> {
            Result.Cell cell = own.key().without(RunInfo.SIDE_PARAM);
            Side was = old.getOrDefault(new Occurrence(cell, 1), Side.ABSENT);
            return new Change(
                    cell,
                    titleOf(own),
                    Verdict.FAILED,
                    was,
                    Side.ABSENT,
                    Ratio.of(Timing.ABSENT, was.timing),
                    own.cell().detail());
        });
        Stream<Change> others = Stream.concat(old.keySet().stream(), recent.keySet().stream())
                .distinct()
                .filter(key -> failed.stream()
                        .noneMatch(own -> own.workload().holds(key.cell)
                                && own.key()
                                        .without(RunInfo.SIDE_PARAM)
                                        .params()
                                        .equals(key.cell.params())))
                .map(key -> change(
                        key.cell,
                        old.getOrDefault(key, Side.ABSENT),
                        recent.getOrDefault(key, Side.ABSENT),
                        threshold,
                        alpha));
        return Stream.concat(failures, others)
                .sorted(Comparator.comparing(Change::verdict))
                .toList();
    }

    private static Map<Occurrence, Side> sides(Dataset dataset) {
        Map<Result.Cell, Integer> seen = new HashMap<>();
        Map<Occurrence, Side> sides = new LinkedHashMap<>();
        for (Result result : dataset.results()) {
            Result.Cell cell =
                    result.own() == null ? result.cell() : result.cell().without(RunInfo.SIDE_PARAM);
            sides.put(new Occurrence(cell, seen.merge(cell, 1, Integer::sum)), Side.of(result));
        }
        return sides;
    }

    private static Change change(Result.Cell cell, Side old, Side recent, double threshold, double alpha) {
        RunCell own =
                requireNonNull(old.result != null ? old.result : recent.result).own();
        String title = own != null && cell.mode().equals("thrpt")
                ? titleOf(own)
                : GroupKey.describe(cell.shortName(), cell.mode(), cell.threads(), cell.params());
        Ratio ratio = Ratio.of(recent.timing, old.timing, alpha);
        if (old.result == null || recent.result == null) {
            return new Change(
                    cell, title, old.result == null ? Verdict.ONLY_NEW : Verdict.ONLY_OLD, old, recent, ratio, "");
        }
        if (!Differences.countAlike(old.result, recent.result)) {
            return new Change(
                    cell,
                    title,
                    Verdict.INCONCLUSIVE,
                    old,
                    recent,
                    Ratio.of(Timing.ABSENT, old.timing),
                    "the two sides count operations differently");
        }
        double limit = 1 + threshold;
        Verdict verdict = Verdict.INCONCLUSIVE;
        if (ratio.isSlower() && ratio.value() > limit) {
            verdict = Verdict.SLOWER;
        } else if (ratio.isFaster() && ratio.value() < 1 / limit) {
            verdict = Verdict.FASTER;
        } else if (ratio.low() >= 1 / limit && ratio.high() <= limit) {
            verdict = Verdict.UNCHANGED;
        }
        return new Change(
                cell,
                title,
                verdict,
                old,
                recent,
                ratio,
                verdict == Verdict.INCONCLUSIVE ? whyInconclusive(old.timing, recent.timing, ratio, threshold) : "");
    }

    private static String titleOf(RunCell own) {
        return CellInfo.name(own.cell().strategy(), own.cell().jvm(), solitairebench.results.Side.NONE) + " on "
                + own.workload().title();
    }

    private static String whyInconclusive(Timing old, Timing recent, Ratio ratio, double threshold) {
        if (!old.isKnown() || !recent.isKnown() || old.rounding() + recent.rounding() > Math.max(0.01, threshold / 2)) {
            return "too few digits; use a smaller unit (-tu) or JSON";
        }
        if (!ratio.hasInterval()) {
            return "no error is known";
        }
        boolean twoForks = Stream.of(old, recent)
                .anyMatch(timing -> timing.degrees() == 1 && timing.evidence().compareTo(Timing.Evidence.FORKS) <= 0);
        String seen = ratio.isSlower() || ratio.isFaster()
                ? "a real change, perhaps within the threshold"
                : "could have seen " + Words.percent(ratio.high() / ratio.value() - 1);
        return twoForks ? "two forks are too few; " + seen : seen;
    }
}
