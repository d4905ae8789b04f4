package solitairebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Finds which of several curves is the lowest where. Between two measured points, a curve is a straight line on log axes. */
public final class LowerEnvelope {
    /** The times of the rivals that were measured at one value of x, by their names. */
    public record Times(double x, Map<String, Double> seconds) {
        String fastest() {
            return Collections.min(seconds.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
        }

        double logOf(String rival) {
            return Math.log(requireNonNull(seconds.get(rival)));
        }
    }

    /** The stretch of x in which one rival is the fastest. */
    public record Range(double from, double to, String winner) {}

    /** A rival takes the lead at this share of the way from one point to the next. */
    private record Overtaking(double along, String rival) {}

    private LowerEnvelope() {}

    /** Takes points in ascending order. */
    public static List<Range> of(List<Times> points) {
        List<Range> ranges = new ArrayList<>();
        double from = points.get(0).x;
        String winner = points.get(0).fastest();
        for (int i = 1; i < points.size(); i++) {
            Times before = points.get(i - 1);
            Times after = points.get(i);
            while (!winner.equals(after.fastest())) {
                Overtaking next = firstToOvertake(winner, before, after);
                double border = Math.max(from, before.x * Math.pow(after.x / before.x, next.along));
                ranges.add(new Range(from, border, winner));
                from = border;
                winner = next.rival;
            }
        }
        ranges.add(new Range(from, points.get(points.size() - 1).x, winner));
        return ranges;
    }

    /** A rival that was measured at only one of the points has no line, so its border is put half-way. */
    private static Overtaking firstToOvertake(String winner, Times before, Times after) {
        return after.seconds.keySet().stream()
                .filter(rival -> before.seconds.containsKey(rival) && after.seconds.containsKey(winner))
                .filter(rival -> after.logOf(rival) < after.logOf(winner))
                .map(rival -> {
                    double behind = before.logOf(rival) - before.logOf(winner);
                    double ahead = after.logOf(winner) - after.logOf(rival);
                    return new Overtaking(behind / (behind + ahead), rival);
                })
                .min(Comparator.comparingDouble(Overtaking::along))
                .orElseGet(() -> new Overtaking(0.5, after.fastest()));
    }
}
