package solitairebench.layouts.studying;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The few inputs that are timed, and how they stand for their workload. They are spread evenly over the sizes of many,
 * and the first is the largest.
 *
 * @param weights the size of each, over the workload's mean
 * @param sizeError the relative standard error of that mean
 * @param shareError the relative standard error of the positions that the search reaches for a size
 */
public record InputSample(
        List<SearchResult> inputs, Map<SeededInput, Double> weights, double sizeError, double shareError)
        implements Serializable {
    static final int LOOKED_AT = 256;

    /** A workload has about so many, which is more than a branch predictor learns and is searched in a second. */
    private static final double CALLS = 3e6;

    /** Fewer than so many say little of how they differ, which is worth as many times the calls. */
    private static final int FEW = 4;

    /**
     * Takes searches that were cut off at so many calls, and finishes only those that it chooses. An input's size is that
     * of its table or, without ranges, its calls. Those of a search that was cut off are judged by its depth.
     */
    static InputSample of(List<SearchResult> previews, int cutOff, Function<SeededInput, SearchResult> search) {
        boolean tables = previews.stream().allMatch(one -> one.tableSize() > 0 || one.calls() == 0);
        ToDoubleFunction<SearchResult> table = one -> tables && one.tableSize() > 0 ? one.tableSize() : 1;
        List<SearchResult> sorted = previews.stream()
                .sorted(Comparator.comparingDouble(table)
                        .thenComparingLong(SearchResult::calls)
                        .thenComparingInt(SearchResult::depth))
                .toList();
        SearchResult last = sorted.get(sorted.size() - 1);
        SearchResult largest = search.apply(last.input());
        Map<SeededInput, Double> sizes = sorted.stream()
                .collect(Collectors.toMap(
                        SearchResult::input,
                        one -> tables
                                ? table.applyAsDouble(one)
                                : Math.max(
                                        1,
                                        one.calls() <= cutOff
                                                ? (double) one.calls()
                                                : (double) largest.calls() * one.depth() / last.depth())));
        double[] all =
                sorted.stream().map(SearchResult::input).mapToDouble(sizes::get).toArray();
        double mean = Arrays.stream(all).average().orElseThrow();
        double largestWeight = all[all.length - 1] / mean;
        double affordable = CALLS * largestWeight / Math.max(1, largest.calls());
        int count = (int) Math.min(
                all.length,
                Math.max(Math.max(2, Math.rint(largestWeight)), Math.max(affordable, Math.min(FEW, FEW * affordable))));

        List<SearchResult> inputs = new ArrayList<>(List.of(largest));
        for (int part = 0; part < count - 1; part++) {
            inputs.add(search.apply(
                    sorted.get((int) ((part + 0.5) * all.length / count)).input()));
        }
        Map<SeededInput, Double> weights = new HashMap<>();
        inputs.forEach(one -> weights.put(one.input(), requireNonNull(sizes.get(one.input())) / mean));
        double[] ones = DoubleStream.generate(() -> 1).limit(all.length).toArray();
        return new InputSample(
                inputs,
                weights,
                errorOfQuotient(all, ones),
                errorOfQuotient(
                        inputs.stream().mapToDouble(SearchResult::positions).toArray(),
                        inputs.stream()
                                .map(SearchResult::input)
                                .mapToDouble(weights::get)
                                .toArray()));
    }

    /** The relative standard error of one sum over another, where each input adds to both. */
    private static double errorOfQuotient(double[] over, double[] under) {
        double sum = Math.max(Double.MIN_NORMAL, Arrays.stream(over).sum());
        double quotient = sum / Arrays.stream(under).sum();
        double squares = IntStream.range(0, over.length)
                .mapToDouble(i -> Math.pow((over[i] - quotient * under[i]) / sum, 2))
                .sum();
        return Math.sqrt(squares * over.length / (over.length - 1));
    }

    /** A figure for an input of the workload's mean size. */
    public double mean(ToDoubleFunction<SearchResult> figure) {
        return inputs.stream().mapToDouble(figure).sum()
                / inputs.stream()
                        .map(SearchResult::input)
                        .mapToDouble(weights::get)
                        .sum();
    }
}
