package solitairebench.text;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** Standard output for results, and standard error for everything else. Both are UTF-8 in every locale. */
public final class Output {
    private final Writer results;
    private final PrintWriter messages;

    public Output(OutputStream results, OutputStream messages) {
        this.results = new BufferedWriter(new OutputStreamWriter(results, StandardCharsets.UTF_8), 1 << 14);
        this.messages = new PrintWriter(new OutputStreamWriter(messages, StandardCharsets.UTF_8), true);
    }

    public void print(String text) {
        try {
            results.write(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void flush() {
        try {
            results.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void tell(String message) {
        messages.println(Printable.of(message));
    }

    public void warn(String message) {
        tell("warning: " + message);
    }

    public void error(String message) {
        tell("error: " + message);
    }
}
