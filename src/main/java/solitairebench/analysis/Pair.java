package solitairebench.analysis;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.results.Dataset;
import solitairebench.results.FullNames;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Sides;
import solitairebench.text.BadInputException;
import solitairebench.text.Printable;

/** One cell on the old and on the new side. A side lacks it only if it has no record of it at all. */
public record Pair(Half before, Half after) {
    private static final int LOST = -1;

    /** One side of a cell. What is not known is NaN. */
    public record Half(Timing timing, Optional<Result> result) {
        private static final Half ABSENT = new Half(Timing.ABSENT, Optional.empty());

        public double seconds() {
            return result.stream().allMatch(Result::isPerOperation) ? timing.seconds() : Double.NaN;
        }

        /** The ends of what its time may be, by its printed digits and by its error if it has one. */
        double[] range() {
            Result known = result.orElseThrow();
            double spread = timing.hasError() ? timing.spread() : Math.exp(timing.rounding());
            return timing.isKnown()
                    ? new double[] {timing.seconds() / spread, timing.seconds() * spread}
                    : new double[] {known.fewestSeconds(), known.mostSeconds()};
        }

        public double allocatedBytes() {
            return result.map(Result::allocation).orElse(Double.NaN);
        }

        public boolean is(RunInfo.Status status) {
            return result.stream().anyMatch(known -> known.outcome().status() == status);
        }
    }

    /** A cell that stands in several tables is told apart by the place of its table. */
    private record Occurrence(Result.Key cell, int table) {}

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
        Set<Result.Key> lost = Stream.concat(old.stream(), recent.stream())
                .flatMap(half -> half.result.stream())
                .filter(result -> !result.isMeasured())
                .map(result -> cellOf(result, sides).inAnyMode())
                .collect(Collectors.toSet());
        Set<Result.Key> repeated = new HashSet<>();
        for (List<Half> side : List.of(old, recent)) {
            Set<Result.Key> seen = new HashSet<>();
            side.stream()
                    .map(half -> cellOf(half.result.orElseThrow(), sides))
                    .filter(cell -> !seen.add(cell))
                    .forEach(repeated::add);
        }
        // A result without a score has no mode, so it stands for its cell in all of them.
        BiFunction<Result, ToIntFunction<Result>, Occurrence> occurrence = (result, places) -> {
            Result.Key cell = cellOf(result, sides);
            return lost.contains(cell.inAnyMode())
                    ? new Occurrence(cell.inAnyMode(), LOST)
                    : new Occurrence(cell, repeated.contains(cell) ? places.applyAsInt(result) : 0);
        };
        Map<Occurrence, Half> first = byOccurrence(old, occurrence, sides.placesIn(sides.before()));
        Map<Occurrence, Half> second = byOccurrence(recent, occurrence, sides.placesIn(sides.after()));
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .map(key -> new Pair(first.getOrDefault(key, Half.ABSENT), second.getOrDefault(key, Half.ABSENT)))
                .toList();
    }

    /** Two runs know each solver's threads, and another number of them is no change of the code. */
    private static Result.Key cellOf(Result result, Sides sides) {
        Result.Key cell = result.cellOnEitherSide();
        return sides.areTwoRuns()
                ? cell.with(
                        RunInfo.THREADS_PARAM,
                        Integer.toString(result.facts().cell().threads()))
                : cell;
    }

    private static List<Half> halves(Dataset dataset, FullNames names, Timings timings) {
        return dataset.results().stream()
                .map(result -> new Half(timings.of(result), Optional.of(names.complete(result))))
                .toList();
    }

    private static Map<Occurrence, Half> byOccurrence(
            List<Half> halves,
            BiFunction<Result, ToIntFunction<Result>, Occurrence> occurrence,
            ToIntFunction<Result> places) {
        Map<Occurrence, Half> found = new LinkedHashMap<>();
        for (Half half : halves) {
            Occurrence key = occurrence.apply(half.result.orElseThrow(), places);
            found.merge(key, half, (earlier, later) -> {
                if (key.table != LOST) {
                    throw twice(earlier.result.orElseThrow(), later.result.orElseThrow());
                }
                return earlier.is(RunInfo.Status.MEASURED) ? later : earlier;
            });
        }
        return found;
    }

    private static BadInputException twice(Result first, Result again) {
        return new BadInputException(
                again.source().file(),
                again.source().line(),
                "one side holds the same benchmarks twice: "
                        + Printable.quoted(again.cell().shortName()) + " is also at "
                        + first.source().file() + ":" + first.source().line() + ". Keep one of them");
    }
}
