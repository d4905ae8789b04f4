package solitairebench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where, along a number such as a size, one rival overtakes another.
 *
 * @param before the last measured point at which it is the slower
 * @param after the first at which it is the faster
 */
public record Crossing<T>(RatioAt<T> before, RatioAt<T> after) {
    /** The time of the rival that overtakes over that of the other, at some place. */
    public record RatioAt<T>(T place, double x, Ratio ratio) {}

    /**
     * Takes points in ascending order. A crossing needs a clear result on each side, so noise around a tie makes none.
     * Between those, it lies where the ratio first falls below 1.
     */
    public static <T> List<Crossing<T>> along(List<RatioAt<T>> points) {
        List<Crossing<T>> crossings = new ArrayList<>();
        int lastSlower = -1;
        for (int i = 0; i < points.size(); i++) {
            if (points.get(i).ratio.isSlower()) {
                lastSlower = i;
            } else if (points.get(i).ratio.isFaster() && lastSlower >= 0) {
                int first = IntStream.rangeClosed(lastSlower, i)
                        .filter(index -> points.get(index).ratio.value() < 1)
                        .findFirst()
                        .orElseThrow();
                crossings.add(new Crossing<>(points.get(first - 1), points.get(first)));
                lastSlower = -1;
            }
        }
        return crossings;
    }

    /** Where a straight line between the two points, on log axes, has the ratio 1. */
    public double x() {
        double along = Math.log(before.ratio.value()) / Math.log(before.ratio.value() / after.ratio.value());
        return before.x * Math.pow(after.x / before.x, along);
    }
}
