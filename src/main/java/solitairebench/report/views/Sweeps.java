package solitairebench.report.views;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solitairebench.analysis.Group;
import solitairebench.analysis.GroupKey;
import solitairebench.report.charts.Plot;

/** Collects times along sizes, and draws a line for each implementation over each size that has several values. */
public final class Sweeps {
    private static final Pattern SIZE =
            Pattern.compile("(?i)(-?\\d[\\d_]{0,18}(?:\\.\\d{1,15})?(?:e\\d{1,2})?) ?(?:([kmg])(i?b|i)?|b)?");

    /** {@code rest} is what its groups have in common. */
    private record ParameterSweep(GroupKey rest, String axis) {}

    private final Map<ParameterSweep, Map<String, NavigableMap<Double, Group.Entry>>> sweeps = new LinkedHashMap<>();

    /** Along each of its parameters that is a size. */
    public void addParameters(Group group) {
        for (Group.Entry entry : group.entries()) {
            entry.result()
                    .cell()
                    .params()
                    .forEach((name, value) -> size(value)
                            .ifPresent(x -> add(
                                    new ParameterSweep(group.key().without(name), name),
                                    name.equals(group.key().dimension().param())
                                            ? entry.result().cell().method()
                                            : entry.implementation(),
                                    x,
                                    entry)));
        }
    }

    /** Along an axis that its results do not name themselves. */
    public void addAt(GroupKey rest, String axis, double x, Group.Entry entry) {
        add(new ParameterSweep(rest, axis), entry.implementation(), x, entry);
    }

    private void add(ParameterSweep sweep, String line, double x, Group.Entry entry) {
        sweeps.computeIfAbsent(sweep, unseen -> new TreeMap<>())
                .computeIfAbsent(line, unseen -> new TreeMap<>())
                .putIfAbsent(x, entry);
    }

    /** {@code titles} names what the groups of each sweep have in common. */
    public List<Plot> plots(Function<List<GroupKey>, List<String>> titles) {
        List<ParameterSweep> drawn = sweeps.entrySet().stream()
                .filter(sweep -> sweep.getValue().values().stream()
                                .flatMap(line -> line.keySet().stream())
                                .distinct()
                                .count()
                        > 1)
                .map(Map.Entry::getKey)
                .toList();
        List<GroupKey> keys =
                drawn.stream().map(ParameterSweep::rest).distinct().toList();
        Iterator<String> names = titles.apply(keys).iterator();
        Map<GroupKey, String> titleOf = keys.stream().collect(Collectors.toMap(key -> key, key -> names.next()));
        return drawn.stream()
                .map(sweep -> plot(titleOf.get(sweep.rest) + " by " + sweep.axis, sweep))
                .toList();
    }

    private Plot plot(String title, ParameterSweep sweep) {
        Map<String, NavigableMap<Double, Group.Entry>> lines = requireNonNull(sweeps.get(sweep));
        List<Plot.Series> series = lines.entrySet().stream()
                .limit(Plots.MOST_SERIES)
                .map(line -> new Plot.Series(
                        line.getKey(),
                        line.getValue().entrySet().stream()
                                .map(at -> Plots.point(
                                        at.getKey(),
                                        at.getValue().seconds(),
                                        at.getValue().timing()))
                                .toList()))
                .toList();
        String subtitle = "A line covers only what was measured."
                + (lines.size() > Plots.MOST_SERIES ? " The first " + Plots.MOST_SERIES + " by name are shown." : "");
        return new Plot(
                Plot.ChartType.LINES, title, subtitle, sweep.axis, Plot.Quantity.SECONDS, Plots.PER_OPERATION, series);
    }

    /** {@code 10K} is ten thousand, while {@code 10KB} and {@code 10KiB} count in 1,024s. */
    private static OptionalDouble size(String value) {
        Matcher match = SIZE.matcher(value);
        if (!match.matches()) {
            return OptionalDouble.empty();
        }
        int power = match.group(2) == null ? 0 : "kmg".indexOf(match.group(2).toLowerCase(Locale.ROOT)) + 1;
        return OptionalDouble.of(Double.parseDouble(match.group(1).replace("_", ""))
                * Math.pow(match.group(3) == null ? 1000 : 1024, power));
    }
}
