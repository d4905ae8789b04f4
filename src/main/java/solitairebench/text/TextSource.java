package solitairebench.text;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** A stream of characters that knows its line. It never holds a whole line, which may be larger than the heap. */
public final class TextSource implements AutoCloseable {
    public static final int END = -1;

    private static final int LOOKAHEAD = 1 << 12;

    private final String name;
    private final Reader reader;
    private final char[] buffer = new char[1 << 15];
    private int position;
    private int limit;
    private long discarded;
    private long line = 1;
    private int lastBreak;
    private Runnable beforeWaiting = () -> {};

    public TextSource(String name, InputStream bytes) {
        this.name = name;
        try {
            BOMInputStream marked = BOMInputStream.builder()
                    .setInputStream(bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            this.reader = new InputStreamReader(
                    marked, Charsets.toCharset(marked.getBOMCharsetName(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw BadInputException.of(name, e);
        }
    }

    public static TextSource open(Path file) {
        try {
            // Unlike a channel's stream, this one can say whether a named pipe has data waiting.
            return new TextSource(file.toString(), new FileInputStream(file.toFile()));
        } catch (FileNotFoundException e) {
            String cause = Files.isDirectory(file) ? "is a folder, not a file" : "cannot be read";
            throw new BadInputException(file + ": " + (Files.exists(file) ? cause : "no such file"));
        }
    }

    /** Sets what to do before a read that may block, such as flushing the answers so far. */
    public void beforeWaiting(Runnable action) {
        beforeWaiting = action;
    }

    public String name() {
        return name;
    }

    public long line() {
        return line;
    }

    public long consumed() {
        return discarded + position;
    }

    /** The next character, or {@link #END}. */
    public int peek() {
        return position < limit || fill() ? buffer[position] : END;
    }

    /** Consumes the character that {@link #peek} returned, which must not be a line break. */
    public void advance() {
        position++;
    }

    /** The start of the rest of this line, left unconsumed. */
    public String peekLine() {
        int length = 0;
        while (length < LOOKAHEAD && (position + length < limit || fill()) && !endsLine(buffer[position + length])) {
            length++;
        }
        return new String(buffer, position, length);
    }

    /** Consumes up to the line break. */
    public void skipRestOfLine() {
        for (int c = peek(); !endsLine(c); c = peek()) {
            rejectBinary(c);
            advance();
        }
    }

    /** Skips separators and line breaks, and returns what follows. */
    public int skipSeparators() {
        lastBreak = 0;
        for (int c = peek(); ; c = peek()) {
            if (c == '\n' || c == '\r') {
                line += c == '\n' && lastBreak == '\r' ? 0 : 1;
                advance();
            } else if (isSeparator(c)) {
                advance();

            } else {
                return c;
            }
            lastBreak = c;
        }
    }

    public static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    /** Spaces, the punctuation of lists and spreadsheets, and the invisible marks that editors leave. */
    public static boolean isSeparator(int c) {
        if (c == ' ') {
            return true;
        }
        return switch (c) {
            case '\t', '\f', ',', ';', '|', '/', '"', '\'', '[', ']', 0x1A -> true;
            default -> c >= 0xA0 && (Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B || (c | 1) == 0xFE0F);
        };
    }

    public void rejectBinary(int c) {
        if (c < ' ' && !endsLine(c) && !isSeparator(c)) {
            throw error("binary data, not text (byte " + c + ")");
        }
    }

    public BadInputException error(String cause) {
        return new BadInputException(name, line, cause);
    }

    private boolean fill() {
        System.arraycopy(buffer, position, buffer, 0, limit - position);
        discarded += position;
        limit -= position;
        position = 0;
        try {
            if (!reader.ready()) {
                beforeWaiting.run();
            }
            int read = reader.read(buffer, limit, buffer.length - limit);
            limit += Math.max(read, 0);
            return read > 0;
        } catch (IOException e) {
            throw BadInputException.of(name, e);
        }
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw BadInputException.of(name, e);
        }
    }
}
