package solitairebench.results;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solitairebench.text.Printable;

/** JMH's modes, units and labels. Methods throw {@link IllegalArgumentException} on a word that JMH never writes. */
public final class Vocabulary {
    private static final List<String> MODES = List.of("thrpt", "avgt", "sample", "ss");
    private static final Map<String, Double> SECONDS = Map.of(
            "ns", 1e-9, "us", 1e-6, "µs", 1e-6, "μs", 1e-6, "ms", 1e-3, "s", 1.0, "min", 60.0, "hr", 3600.0, "day",
            86400.0);
    private static final Pattern PERCENTILE = Pattern.compile("(.{1,300}?)·(p[01][.,]\\d+)");

    private Vocabulary() {}

    /** A score as seconds per operation, so that less is better in every mode. */
    public static double secondsPerOperation(double score, String unit) {
        String name = unit.toLowerCase(Locale.ROOT);
        boolean throughput = isThroughput(unit);
        String time = throughput ? name.substring("ops/".length()) : name.replace("/op", "");
        // Early versions wrote sec, msec, usec and nsec.
        Double seconds = SECONDS.get(time.endsWith("sec") ? time.substring(0, time.length() - "ec".length()) : time);
        if (seconds == null) {
            throw new IllegalArgumentException(
                    "unknown unit " + Printable.quoted(unit) + "; expected one such as ops/s or ns/op");
        }
        return throughput ? seconds / score : seconds * score;
    }

    static boolean isThroughput(String unit) {
        return unit.toLowerCase(Locale.ROOT).startsWith("ops/");
    }

    public static String mode(String text) {
        String mode = text.toLowerCase(Locale.ROOT);
        if (!MODES.contains(mode)) {
            throw new IllegalArgumentException("unknown mode " + Printable.quoted(text) + "; JMH has " + MODES);
        }
        return mode;
    }

    public static Metric checkedPrimary(Metric metric) {
        if (secondsPerOperation(metric.score(), metric.unit()) < 0) {
            throw new IllegalArgumentException("the score " + metric.score() + " is negative");
        }
        return metric;
    }

    /** A secondary label as JMH 1.37 spells it, without the dot that earlier versions put before it. */
    public static String label(String text, String method) {
        Matcher percentile = PERCENTILE.matcher(text);
        if (percentile.matches()) {
            String owner = percentile.group(1);
            return (owner.equalsIgnoreCase(method) ? "" : owner + ":") + percentile.group(2);
        }
        return text.replaceFirst("^·", "");
    }
}
