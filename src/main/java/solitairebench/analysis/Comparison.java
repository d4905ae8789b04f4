package solitairebench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.results.Dataset;
import solitairebench.results.Sides;

/**
 * Old results against new, cell by cell.
 *
 * @param identical whether both sides are the same code, so that nothing can be learnt of a change
 */
public record Comparison(
        Sides sides, double threshold, List<Change> changes, List<String> warnings, boolean identical) {
    /** The sides of a run that was made with {@code --against}, at its own threshold. */
    public static Optional<Comparison> ofRun(Dataset dataset) {
        return Sides.ofRun(dataset)
                .map(sides -> of(sides, sides.against().orElseThrow().threshold()));
    }

    /** The {@code threshold} is a share, such as 0.05. */
    public static Comparison of(Sides sides, double threshold) {
        List<Change> changes = changes(sides, threshold);

        List<String> warnings = new ArrayList<>(Timing.Evidence.notes(changes.stream()
                .filter(Change::isCompared)
                .flatMap(change ->
                        Stream.of(change.pair().before(), change.pair().after()))
                .map(half -> half.timing().evidence())
                .filter(evidence -> evidence.compareTo(Timing.Evidence.FORKS) > 0)));
        if (sides.against().isEmpty()) {
            Differences.between(sides.before(), sides.after()).stream()
                    .distinct()
                    .forEach(warnings::add);
            warnings.add(Differences.drift(changes, threshold));
        } else {
            sides.after().runs().forEach(run -> warnings.addAll(run.caveats()));
        }
        return new Comparison(sides, threshold, changes, warnings, sides.areIdentical());
    }

    private static List<Change> changes(Sides sides, double threshold) {
        var gaps = new Gaps(sides);
        List<Pair> pairs =
                Pair.of(sides).stream().filter(pair -> !Gaps.isDeclined(pair)).toList();
        var judge = new Judge(
                threshold,
                pairs.stream().filter(pair -> gaps.of(pair).isEmpty()).count());
        return pairs.stream()
                .map(pair -> gaps.of(pair).orElseGet(() -> judge.of(pair)))
                .sorted(Comparator.comparing(Change::verdict))
                .toList();
    }

    public List<Change> with(Verdict verdict) {
        return changes.stream().filter(change -> change.verdict() == verdict).toList();
    }

    public List<Change> with(Change.Gap gap) {
        return changes.stream().filter(change -> change.gap() == gap).toList();
    }

    /** Whether something failed, got slower or looks it untested, or nothing was compared. */
    public boolean fails() {
        return !with(Verdict.FAILED).isEmpty()
                || !with(Verdict.SLOWER).isEmpty()
                || !with(Verdict.UNTESTED).isEmpty()
                || with(Change.Gap.NONE).isEmpty();
    }

    /** Why a slowdown cannot be ruled out in the cells that were compared, if it cannot. */
    public Optional<String> doubt() {
        if (identical) {
            return Optional.of("both sides are the same file");
        }
        int open = with(Verdict.INCONCLUSIVE).size();
        return open == 0
                ? Optional.empty()
                : Optional.of("a slowdown above the threshold cannot be ruled out in " + Words.count(open, "cell"));
    }

    /** The ratios that are known. */
    public double[] ratios() {
        return changes.stream()
                .mapToDouble(change -> change.estimate().value())
                .filter(Double::isFinite)
                .toArray();
    }
}
