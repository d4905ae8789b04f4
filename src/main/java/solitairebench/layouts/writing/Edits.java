package solitairebench.layouts.writing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Span;
import solitairebench.layouts.syntax.Printer;
import solitairebench.layouts.syntax.Stmt;

/** Changes to the user's text, in its own indentation and line ends. What no change touches stays as it is. */
final class Edits {
    private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t]*(//.*)?(?=\\R)");

    private record Edit(int start, int end, String text) {}

    private final String text;
    private final String newline;
    private final String step;
    private final boolean keepsLines;
    private final List<Edit> edits = new ArrayList<>();

    /** If it {@code keepsLines}, all that is added shares a line with the user's code, so that a stack trace has their numbers. */
    Edits(MarkedClass marked, boolean keepsLines) {
        this.text = marked.file().text();
        this.keepsLines = keepsLines;
        this.newline = text.contains("\r\n") ? "\r\n" : "\n";
        String ofAMethod = marginAt(marked.methods().get(0).head().start());
        int ofTheClass = marginAt(marked.start()).length();
        this.step = ofAMethod.length() > ofTheClass ? ofAMethod.substring(ofTheClass) : "    ";
    }

    boolean keepsLines() {
        return keepsLines;
    }

    String marginAt(int offset) {
        return text.substring(text.lastIndexOf('\n', offset - 1) + 1, offset).split("\\S", 2)[0];
    }

    String deeper(String margin) {
        return margin + step;
    }

    /** A comment that follows on the line stays with its code. */
    int endOfLine(int offset) {
        Matcher rest = REST_OF_LINE.matcher(text).region(offset, text.length());
        return rest.lookingAt() && !keepsLines ? rest.end() : offset;
    }

    void replace(Span span, String replacement) {
        long lost = (text.substring(span.start(), span.end()) + " ").lines().count()
                - Math.max(1, replacement.lines().count());
        String lines = keepsLines ? newline.repeat((int) Math.max(0, lost)) : "";
        edits.add(new Edit(span.start(), span.end(), replacement + lines));
    }

    void insert(int offset, String addition) {
        edits.add(new Edit(offset, offset, addition));
    }

    /** Removes a span with the space after it, or with its line if it has one to itself. */
    void remove(Span span) {
        Matcher space = Pattern.compile("[ \\t]*(\\R[ \\t]*)?").matcher(text).region(span.end(), text.length());
        replace(new Span(span.start(), space.lookingAt() ? space.end() : span.end()), "");
    }

    /** Each line that begins within the span and is not blank. */
    void indent(int start, int end) {
        Pattern.compile("\\n(?=[ \\t]*\\S)")
                .matcher(text)
                .region(start, end)
                .results()
                .filter(line -> !keepsLines)
                .forEach(line -> insert(line.end(), step));
    }

    /** The end of the last thing before an offset that is not white space. */
    int lastBefore(int offset) {
        return keepsLines ? offset : text.substring(0, offset).stripTrailing().length();
    }

    String lineBreak(String margin) {
        return keepsLines ? " " : newline + margin;
    }

    /** Prints statements, each after a line break. */
    String lines(List<Stmt> statements, String margin) {
        return keepsLines
                ? " " + Printer.inOneLine(statements) + " "
                : Printer.lines(statements, margin, step).stream()
                        .map(line -> newline + line)
                        .collect(joining());
    }

    /** Changes at one place come in the order in which they were made. */
    String applied() {
        var result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end))
                .toList()) {
            if (edit.start >= done) {
                result.append(text, done, edit.start).append(edit.text);
                done = edit.end;
            }
        }
        return result.append(text, done, text.length()).toString();
    }
}
