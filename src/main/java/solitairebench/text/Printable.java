package solitairebench.text;

import java.util.List;

/** Keeps text from a file from steering the terminal that shows it. */
public final class Printable {
    public static final String NAME_RULE = "1 to 40 letters, digits, '.', '_' or '-'";

    private Printable() {}

    /** Whether it is safe as the name of a file, and in a list on a command line. */
    public static boolean isName(String text) {
        return text.matches("[A-Za-z0-9][A-Za-z0-9._-]{0,39}");
    }

    /** Replaces control characters, direction overrides and what XML forbids with U+FFFD. */
    public static String of(String text) {
        var printable = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            printable.appendCodePoint(isUnsafe(c) ? '\uFFFD' : c);
            i += Character.charCount(c);
        }
        return printable.toString();
    }

    /** Cuts the middle out of text longer than {@code limit}, as names tend to differ at their ends. */
    public static String shortened(String text, int limit) {
        int length = text.codePointCount(0, text.length());
        if (length <= limit) {
            return of(text);
        }
        int half = (limit - 3) / 2;
        return of(text.substring(0, text.offsetByCodePoints(0, half))
                + "..."
                + text.substring(text.offsetByCodePoints(0, length - half)));
    }

    /** Shortens texts so that they still differ: by their ends or, failing that, by a number. */
    public static List<String> distinctlyShortened(List<String> texts, int limit) {
        return Labels.distinct(texts, List.of(text -> shortened(text, limit)));
    }

    /** A piece of the user's text, fit for a message. */
    public static String quoted(String text) {
        return "'" + shortened(text, 40) + "'";
    }

    private static boolean isUnsafe(int c) {
        return Character.isISOControl(c)
                || Character.getType(c) == Character.SURROGATE
                || (c >= 0x2028 && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069)
                || c == 0xFFFE
                || c == 0xFFFF;
    }
}
