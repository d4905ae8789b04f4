package solitairebench.analysis;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.results.Dataset;
import solitairebench.results.FullNames;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Sides;

/** One cell on the old and on the new side. A side lacks it only if it has no record of it at all. */
public record Pair(Half before, Half after) {
    /** One side of a cell. What is not known is NaN. */
    public record Half(Timing timing, Optional<Result> result) {
        private static final Half ABSENT = new Half(Timing.ABSENT, Optional.empty());

        public double seconds() {
            return result.stream().allMatch(Result::isPerOperation) ? timing.seconds() : Double.NaN;
        }

        /** The ends of what its time may be, by its printed digits and by its error if it has one. */
        double[] range() {
            Result.Score score = result.orElseThrow().score();
            double spread = timing.hasError() ? timing.spread() : Math.exp(timing.rounding());
            return timing.isKnown()
                    ? new double[] {timing.seconds() / spread, timing.seconds() * spread}
                    : new double[] {score.fewestSeconds(), score.mostSeconds()};
        }

        public double allocatedBytes() {
            return result.map(Result::allocation).orElse(Double.NaN);
        }

        public boolean is(RunInfo.Status status) {
            return result.stream().anyMatch(known -> known.outcome().status() == status);
        }
    }

    /** A file may repeat a cell. Repeats are paired in order. */
    private record Occurrence(Result.Cell cell, int number) {}

    /** The result that it is named after. */
    public Result subject() {
        return before.result.or(() -> after.result).orElseThrow();
    }

    static List<Pair> of(Sides sides) {
        var names = new FullNames(Stream.concat(sides.before().results().stream(), sides.after().results().stream()));
        var oldTimings = new Timings(sides.before());
        List<Half> old = halves(sides.before(), names, oldTimings);
        List<Half> recent =
                halves(sides.after(), names, sides.against().isPresent() ? oldTimings : new Timings(sides.after()));
        Set<Result.Cell> lost = Stream.concat(old.stream(), recent.stream())
                .flatMap(half -> half.result.stream())
                .filter(result -> !result.isMeasured())
                .map(result -> cellOf(result, sides).inAnyMode())
                .collect(Collectors.toSet());
        Map<Occurrence, Half> first = byOccurrence(old, lost, sides);
        Map<Occurrence, Half> second = byOccurrence(recent, lost, sides);
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .map(key -> new Pair(first.getOrDefault(key, Half.ABSENT), second.getOrDefault(key, Half.ABSENT)))
                .toList();
    }

    /** Two runs know each solver's threads, and another number of them is no change of the code. */
    private static Result.Cell cellOf(Result result, Sides sides) {
        Result.Cell cell = result.cellOnEitherSide();
        return sides.areTwoRuns()
                ? cell.with(
                        RunInfo.THREADS_PARAM, Integer.toString(result.facts().threads()))
                : cell;
    }

    private static List<Half> halves(Dataset dataset, FullNames names, Timings timings) {
        return dataset.results().stream()
                .map(result -> new Half(timings.of(result), Optional.of(names.complete(result))))
                .toList();
    }

    /** A result without a score has no mode, so it stands for its cell in all of them. */
    private static Map<Occurrence, Half> byOccurrence(List<Half> halves, Set<Result.Cell> lost, Sides sides) {
        Map<Result.Cell, Integer> seen = new HashMap<>();
        Map<Occurrence, Half> found = new LinkedHashMap<>();
        for (Half half : halves) {
            Result.Cell cell = cellOf(half.result.orElseThrow(), sides);
            found.merge(
                    lost.contains(cell.inAnyMode())
                            ? new Occurrence(cell.inAnyMode(), 0)
                            : new Occurrence(cell, seen.merge(cell, 1, Integer::sum)),
                    half,
                    (earlier, later) -> earlier.is(RunInfo.Status.MEASURED) ? later : earlier);
        }
        return found;
    }
}
