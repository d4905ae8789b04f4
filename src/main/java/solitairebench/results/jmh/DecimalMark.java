package solitairebench.results.jmh;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import solitairebench.text.Printable;

/** The character before a number's fraction. The other of the two may group its thousands. */
public enum DecimalMark {
    POINT('.', ','),
    COMMA(',', '.');

    private static final Pattern EITHER_WAY = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern NOT_A_NUMBER = Pattern.compile("(?i)|nan|n/a|#n/a|#num!|\uFFFD");
    private static final Pattern INFINITE = Pattern.compile("(?i)\\+?(inf|infinity|∞)");
    private static final int LONGEST_NUMBER = 400;

    private final char decimal;
    private final char grouping;
    private final Pattern number;

    DecimalMark(char decimal, char grouping) {
        this.decimal = decimal;
        this.grouping = grouping;
        String whole = "(\\d+|[1-9]\\d{0,2}(\\G\\d{2,3})*\\G\\d{3})".replace('G', grouping);
        this.number =
                Pattern.compile("[-+]?(" + whole + "(\\" + decimal + "\\d*)?|\\" + decimal + "\\d+)([eE][-+]?\\d+)?");
    }

    /** Reads a number, or NaN from an empty cell. */
    double parse(String cell) {
        String text = plain(cell);
        if (isNumber(text)) {
            return Double.parseDouble(standard(text));
        }
        if (NOT_A_NUMBER.matcher(text).matches()) {
            return Double.NaN;
        }
        if (INFINITE.matcher(text).matches()) {
            return Double.POSITIVE_INFINITY;
        }
        throw new IllegalArgumentException(Printable.quoted(cell) + " is not a number with a decimal " + this
                + (text.chars().allMatch(c -> c < 128)
                        ? ""
                        : "; a likely cause is the file's encoding, so save it as UTF-8"));
    }

    /** How many places after the mark a cell's last digit stands; 0 if it is no number. */
    int decimals(String cell) {
        String text = plain(cell);
        return isNumber(text) && !text.matches(".*[eE][-+]?\\d{4,}")
                ? Math.max(0, new BigDecimal(standard(text)).scale())
                : 0;
    }

    private String standard(String number) {
        return number.replace(String.valueOf(grouping), "").replace(decimal, '.');
    }

    /** The mark that a cell proves, if it is a number under only one. */
    static Optional<DecimalMark> provedBy(String cell) {
        String text = plain(cell);
        boolean point = POINT.isNumber(text);
        return point == COMMA.isNumber(text) ? Optional.empty() : Optional.of(point ? POINT : COMMA);
    }

    /** Whether the marks give the cell different values, as for {@code 17,062}. */
    static boolean isAmbiguous(String cell) {
        return EITHER_WAY.matcher(plain(cell)).matches();
    }

    /** Reads a whole number. A mark before three digits that are not all zeros can only group thousands. */
    long parseCount(String cell) {
        String text = plain(cell);
        double count = isAmbiguous(text) && !text.endsWith("000")
                ? parse(text.replaceAll("[.,]", ""))
                : provedBy(text).orElse(this).parse(text);
        if (count != Math.rint(count) || count < 0) {
            throw new IllegalArgumentException(Printable.quoted(cell) + " is not a whole number");
        }
        return (long) count;
    }

    private boolean isNumber(String text) {
        return text.length() <= LONGEST_NUMBER && number.matcher(text).matches();
    }

    /** ASCII digits and signs, without the spaces and apostrophes that can only group. */
    private static String plain(String cell) {
        var text = new StringBuilder();
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (Character.isDigit(c)) {
                text.append(Character.digit(c, 10));
            } else if (!Character.isSpaceChar(c) && "'’\u066C".indexOf(c) < 0) {
                text.append(c == '\u066B' ? '.' : c == '−' ? '-' : c);
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
