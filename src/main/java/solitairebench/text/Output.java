package solitairebench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/**
 * Standard output for results, and standard error for everything else.
 *
 * <p>A reader such as {@code head} may leave early. What is printed after that is dropped, so that the command still
 * ends with its own exit code.
 */
public final class Output {
    private final Writer results;
    private final PrintWriter messages;
    private final OutputStream sink;
    private boolean readerLeft;
    private int columns = Integer.MAX_VALUE;

    public Output(OutputStream results, OutputStream messages) {
        this(results, messages, UTF_8);
    }

    private Output(OutputStream results, OutputStream messages, Charset charset) {
        this.results = new BufferedWriter(new OutputStreamWriter(results, charset), 1 << 14);
        this.messages = new PrintWriter(new OutputStreamWriter(messages, charset), true);
        this.sink = results;
    }

    /** This process's streams: in the console's encoding if it has one, and otherwise in UTF-8. */
    public static Output standard() {
        return new Output(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Optional.ofNullable(System.console())
                        .filter(Output::isTerminal)
                        .map(Console::charset)
                        .orElse(UTF_8));
    }

    /** From JDK 22 on a pipe may have a console too, and a new method tells them apart. */
    static boolean isTerminal(Object console) {
        try {
            return (boolean) console.getClass().getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }

    public void print(String text) {
        try {
            if (!readerLeft) {
                results.write(text);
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
        if (isFile()) {
            throw new BadInputException("cannot write the output: " + failure.getMessage());
        }
        readerLeft = true;
    }

    /** A file has a position, and a pipe has none. */
    private boolean isFile() {
        try {
            return sink instanceof FileOutputStream file && file.getChannel().position() >= 0;
        } catch (IOException noPosition) {
            return false;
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
