package solitairebench.text;

import java.util.ArrayList;
import java.util.List;

/** Fits text into a number of columns. */
public final class Lines {
    private Lines() {}

    /** The columns that a terminal gives it. */
    public static int width(String text) {
        return text.codePoints().map(Lines::width).sum();
    }

    private static int width(int c) {
        return Character.isIdeographic(c) ? 2 : 1;
    }

    /** Breaks at spaces or, in a word that is longer than a line, after punctuation or else anywhere. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        int used = 0;
        int space = 0;
        int mark = 0;
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            used += width(c);
            space = c == ' ' ? i : space;
            if (used > columns && i > start) {
                int end = space > start ? space : mark > start ? mark : i;
                lines.add(text.substring(start, end));
                start = space > start ? end + 1 : end;
                i = start;
                used = 0;
            } else {
                i += Character.charCount(c);
                mark = Character.isLetterOrDigit(c) ? mark : i;
            }
        }
        lines.add(text.substring(start));
        return lines;
    }
}
