package solitairebench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;

/**
 * Standard output for results, and standard error for everything else.
 *
 * <p>A reader such as {@code head} may leave early. What is printed after that is dropped, so that the command still
 * ends with its own exit code.
 */
public final class Output {
    private final Writer results;
    private final PrintWriter messages;
    private final boolean canShowMicro;
    private final OutputStream sink;
    private boolean readerLeft;
    private int columns = Integer.MAX_VALUE;

    public Output(OutputStream results, OutputStream messages) {
        this(results, UTF_8, messages, UTF_8);
    }

    private Output(OutputStream results, Charset ofResults, OutputStream messages, Charset ofMessages) {
        this.results = new BufferedWriter(new OutputStreamWriter(results, ofResults), 1 << 14);
        this.messages = new PrintWriter(new OutputStreamWriter(messages, ofMessages), true);
        this.sink = results;
        this.canShowMicro = ofResults.newEncoder().canEncode('µ');
    }

    /** This process's streams: in the console's encoding where they lead to one, and otherwise in UTF-8. */
    public static Output standard() {
        return new Output(
                new FileOutputStream(FileDescriptor.out),
                charsetOf("stdout"),
                new FileOutputStream(FileDescriptor.err),
                charsetOf("stderr"));
    }

    /** JDK 17 names an encoding only for a console. Later ones name the system's for a file or a pipe as well. */
    @SuppressWarnings(
            "SystemConsoleNull") // Only JDK 22 to 24 claim a console for a pipe, which then gets the system's.
    private static Charset charsetOf(String stream) {
        String name =
                System.getProperty(stream + ".encoding", System.getProperty("sun." + stream + ".encoding", "UTF-8"));
        boolean utf8 = name.equals("UTF-8")
                || (name.equals(System.getProperty("native.encoding")) && System.console() == null);
        return utf8 || !Charset.isSupported(name) ? UTF_8 : Charset.forName(name);
    }

    public void print(String text) {
        try {
            if (!readerLeft) {
                results.write(canShowMicro ? text : text.replace('µ', 'u'));
            }
        } catch (IOException e) {
            failed(e);
        }
    }

    public void flush() {
        try {
            if (!readerLeft) {
                results.flush();
            }
        } catch (IOException e) {
            failed(e);
        }
    }

    private void failed(IOException failure) {
        if (!String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe") && !isPipe()) {
            throw new BadInputException("cannot write the output: " + failure.getMessage());
        }
        readerLeft = true;
    }

    /** A system may translate its message, but only a file has a position. */
    private boolean isPipe() {
        try {
            return sink instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException noPosition) {
            return true;
        }
    }

    /** From now on, wraps all messages but errors, which stay on one line for tools that search for them. */
    public void fit(int width) {
        columns = width;
    }

    /** Whether anyone still reads the results. A command that only streams them can stop once nobody does. */
    public boolean isRead() {
        return !readerLeft;
    }

    public void tell(String message) {
        Lines.wrap(Printable.of(message), columns).forEach(messages::println);
    }

    public void note(String message) {
        tell("note: " + message);
    }

    public void warn(String message) {
        tell("warning: " + message);
    }

    public void error(String message) {
        messages.println(Printable.of("error: " + message));
    }

    public void error(String message, List<String> details) {
        error(message);
        details.forEach(line -> messages.println(Printable.of(line.replace('\t', ' '))));
    }
}
