package solitairebench.results.jmh;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A row's score and error, still as text.
 *
 * @param rough whether JMH printed only the nearest power of ten
 */
record Figure(String score, String error, boolean rough) {
    /** A sign and then 0, or 10 with a raised exponent. */
    private static final Pattern ABOUT = Pattern.compile("[^\\w\\s.,+−-]+\\s*(0|10[^\\w\\s.,]+)");

    private static final Pattern PLUS_MINUS = Pattern.compile("±|\\+/?-");

    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    /** The error may stand in the score's cell, or behind a ± in its own. */
    static Figure of(Row row) {
        Matcher about = ABOUT.matcher(row.get(Row.SCORE));
        if (about.matches()) {
            return new Figure(powerOf(about.group(1)), "", !about.group(1).equals("0"));
        }
        String[] parts = PLUS_MINUS.split(row.get(Row.SCORE), 2);
        String error = parts.length == 2 && !parts[1].isBlank() ? parts[1] : row.get(Row.ERROR);
        return new Figure(parts[0], PLUS_MINUS.matcher(error).replaceFirst(""), false);
    }

    static boolean isRough(String text) {
        return ABOUT.matcher(text).matches();
    }

    static boolean isNumber(String word) {
        return word.equals("NaN") || word.equals("∞") || word.chars().anyMatch(Character::isDigit);
    }

    /** Returns an empty text, which stands for unknown, unless the exponent is in raised digits. */
    private static String powerOf(String text) {
        if (text.equals("0")) {
            return text;
        }
        String exponent = text.substring(2)
                .chars()
                .mapToObj(c -> c == '⁻' ? "-" : SUPERSCRIPTS.indexOf(c) < 0 ? "?" : "" + SUPERSCRIPTS.indexOf(c))
                .collect(Collectors.joining());
        return exponent.matches("-?\\d+") ? "1e" + exponent : "";
    }

    /** Returns the numbers whose digits were printed. */
    Stream<String> numbers() {
        return rough ? Stream.of() : Stream.of(score, error);
    }
}
