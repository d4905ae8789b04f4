package solitairebench.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Quantities as people read them: three digits and a unit. NaN is a dash. */
public final class Words {
    public static final String UNKNOWN = "-";

    private static final double HOUR = 3600;
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Words() {}

    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? UNKNOWN : "∞";
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(THREE_DIGITS);
        int magnitude = value == 0 ? 3 : rounded.precision() - rounded.scale();
        if (magnitude > 12 || magnitude < -5) {
            return String.format(Locale.ROOT, "%.2e", value);
        }
        return magnitude > 3
                ? count(rounded.longValue())
                : rounded.setScale(3 - magnitude, RoundingMode.HALF_EVEN).toPlainString();
    }

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String time(double seconds) {
        if (seconds >= 999.5) {
            return seconds < HOUR ? number(seconds / 60) + " min" : number(seconds / HOUR) + " h";
        }
        return scaled(seconds * 1e9, 1000, " ns", " µs", " ms", " s");
    }

    public static String brief(double count) {
        return count < 1000 ? count(Math.round(count)) : scaled(count, 1000, "", "k", "M", "G");
    }

    public static String rate(double perSecond) {
        return scaled(perSecond, 1000, " ops/s", "k ops/s", "M ops/s", "G ops/s");
    }

    /** Formats a heap in the units that {@code -Xmx} takes. */
    public static String heap(double bytes) {
        return count(Math.round(bytes / (1 << 20))) + " MiB";
    }

    /** Small amounts are whole bytes. */
    public static String bytes(double bytes) {
        return bytes < 100 ? Math.round(bytes) + " B" : scaled(bytes, 1024, " B", " KiB", " MiB", " GiB");
    }

    public static String percent(double share) {
        if (share >= 100) {
            return ">9,999%";
        }
        return String.format(Locale.ROOT, Math.abs(share) < 0.0995 ? "%.1f%%" : "%.0f%%", 100 * share);
    }

    /** Two digits, however small it is. */
    public static String share(double share) {
        return Double.isNaN(share) ? UNKNOWN : twoDigits(100 * share) + "%";
    }

    public static String twoDigits(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(2));
        return value >= 100
                ? count(rounded.longValue())
                : rounded.stripTrailingZeros().toPlainString();
    }

    public static String withInterval(Ratio ratio) {
        return number(ratio.value())
                + (ratio.hasInterval() && ratio.low() < ratio.high() ? " (" + interval(ratio) + ")" : "");
    }

    public static String interval(Ratio ratio) {
        return ratio.hasInterval() ? number(ratio.low()) + " to " + number(ratio.high()) : UNKNOWN;
    }

    /** "a, b and c", with a long tail counted instead of listed. */
    public static String list(List<String> items) {
        int shown = items.size() > 6 ? 5 : items.size() - 1;
        String last = items.size() > 6 ? count(items.size() - shown) + " more" : items.get(shown);
        return shown == 0 ? last : String.join(", ", items.subList(0, shown)) + " and " + last;
    }

    private static String scaled(double value, int step, String... units) {
        double scaled = value;
        int unit = 0;
        for (; scaled >= step - 0.5 && unit < units.length - 1; unit++) {
            scaled /= step;
        }
        return Double.isNaN(value) ? UNKNOWN : number(scaled) + units[unit];
    }
}
