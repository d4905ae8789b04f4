package solitairebench.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a puzzle's inputs one at a time, after an optional title line and an optional count line. */
public abstract class InputReader<I> {
    private static final int MAX_COUNT_DIGITS = 18;

    protected final TextSource source;
    private final String noun;
    private final Consumer<String> warnings;
    private boolean started;
    private long promised = -1;
    private long countLine;
    private long found;
    private long inputLine;
    private long nextLine;
    private @Nullable I next;

    protected InputReader(TextSource source, String noun, Consumer<String> warnings) {
        this.source = source;
        this.noun = noun;
        this.warnings = warnings;
    }

    /** Whether a first line is meant as input, typing mistakes included, rather than as a title. */
    protected abstract boolean looksLikeInput(List<String> words);

    /** Reads the input that begins at the source's next character. */
    protected abstract I readInput();

    /** Whether a word that begins with {@code #} is meant as input, and so begins no comment. */
    protected boolean isInputAfterAll(String word) {
        return false;
    }

    /** Whether the first input looks like a piece of something else. It is then held back until the second is read. */
    protected boolean mayBeMisread() {
        return false;
    }

    /** Skips separators, line breaks and comments, and returns what follows. */
    protected final int skipToContent() {
        int c = source.skipSeparators();
        while (c == '#' && skipComment()) {
            c = source.skipSeparators();
        }
        return c;
    }

    /** Skips the rest of the line from a {@code #}, unless that is data. */
    protected final boolean skipComment() {
        String line = source.peekLine();
        refuseSpreadsheetError(line);
        int end = 0;
        while (end < line.length() && !TextSource.isSeparator(line.charAt(end))) {
            end++;
        }
        if (isInputAfterAll(line.substring(0, end))) {
            return false;
        }
        source.skipRestOfLine();
        return true;
    }

    /** A spreadsheet takes a cell such as {@code -oo-} for a formula. Skipping the result would shift later answers. */
    private void refuseSpreadsheetError(String line) {
        Matcher error = Pattern.compile("(#[¿¡]?\\p{Lu}[\\p{Lu}/\\d]+[?!]|#N/A|Err:\\d{3})(?=[\\s\"]*([,;\\t]|$))")
                .matcher(line);
        if (error.lookingAt()) {
            throw source.error(Printable.quoted(error.group()) + " is a spreadsheet's error in place of a " + noun
                    + "; format the cells as text");
        }
    }

    /** The next input, or null after the last. */
    public final @Nullable I next() {
        I input = next != null ? next : read();
        inputLine = nextLine;
        next = input != null && found == 1 && mayBeMisread() ? read() : null;
        return input;
    }

    private @Nullable I read() {
        if (!started) {
            started = true;
            readPreamble();
        }
        if (skipToContent() == TextSource.END) {
            checkCount();
            return null;
        }
        nextLine = source.line();
        found++;
        return readInput();
    }

    /** The line on which the latest input begins. */
    public final long inputLine() {
        return inputLine;
    }

    protected final void warn(long line, String cause) {
        warnings.accept(source.name() + ":" + line + ": " + cause);
    }

    private void readPreamble() {
        List<String> words = nextWords();
        if (!words.isEmpty() && !isCount(words) && !looksLikeInput(words)) {
            String title = source.peekLine();
            refuseSpreadsheetError(title);
            source.skipRestOfLine();
            warn(source.line(), "skipped the title line " + Printable.quoted(title.strip()));
            words = nextWords();
        }
        if (isCount(words)) {
            promised = Long.parseLong(words.get(0));
            countLine = source.line();
            source.skipRestOfLine();
        }
    }

    private List<String> nextWords() {
        return skipToContent() == '#' ? List.of() : wordsOf(source.peekLine());
    }

    /** Up to a comment. */
    protected static List<String> wordsOf(String line) {
        List<String> words = new ArrayList<>();
        int length = line.contains("#") ? line.indexOf('#') : line.length();
        for (int end = 0, start = 0; end <= length; end++) {
            if (end == length || TextSource.isSeparator(line.charAt(end))) {
                if (end > start) {
                    words.add(line.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }

    private static boolean isCount(List<String> words) {
        if (words.size() != 1 || words.get(0).length() > MAX_COUNT_DIGITS) {
            return false;
        }
        String word = words.get(0);
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) < '0' || word.charAt(i) > '9') {
                return false;
            }
        }
        // A row of zeros was typed for a row of letters.
        return word.length() == 1 || Long.parseLong(word) > 0;
    }

    private void checkCount() {
        if (promised >= 0 && promised != found) {
            String held = found + " " + noun + (found == 1 ? "" : "s");
            throw new BadInputException(
                    source.name(), countLine, "the count says " + promised + ", but the input holds " + held);
        }
        if (promised < 0 && found == 0) {
            throw source.error("the input is empty: it holds no " + noun);
        }
    }
}
