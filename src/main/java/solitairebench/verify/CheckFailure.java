package solitairebench.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solitairebench.text.Printable;
import solitairebench.text.Problem;

/** A strategy answered wrongly, threw, hung or remembered answers. */
public final class CheckFailure extends Problem {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_INPUT_SHOWN = 800;
    private static final int MOST_FRAMES = 12;
    private static final Pattern CALLER =
            Pattern.compile("solitairebench\\.((verify|suite|layouts|bench|cli)\\..*|strategy\\.ExactSolver)");

    private final String input;

    public CheckFailure(String message, List<String> frames) {
        this(message, frames, "");
    }

    private CheckFailure(String message, List<String> frames, String input) {
        super(message, frames);
        this.input = input;
    }

    /** Returns the text of the input that was being checked, or an empty one if that is unknown. */
    public String input() {
        return input;
    }

    /** The message may show a smaller or a disguised input, which was derived from this one. */
    CheckFailure whileChecking(Object original) {
        return new CheckFailure(String.valueOf(getMessage()), details(), original.toString());
    }

    public CheckFailure(String message) {
        this(message, List.of());
    }

    static CheckFailure on(Object input, String cause, List<String> frames) {
        return new CheckFailure(
                cause + " on: " + Printable.shortened(input.toString(), LONGEST_INPUT_SHOWN), frames, input.toString());
    }

    public static CheckFailure on(Object input, String cause) {
        return on(input, cause, List.of());
    }

    /** The strategy's own frames of an exception and of its causes, without those of the harness that called it. */
    public static List<String> framesOf(Throwable thrown) {
        List<String> lines = new ArrayList<>();
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).limit(4).forEach(cause -> {
            if (!cause.equals(thrown)) {
                lines.add("  caused by " + Printable.shortened(cause.toString(), 300));
            }
            lines.addAll(ownFrames(List.of(cause.getStackTrace())));
        });
        return lines;
    }

    public static List<String> ownFrames(List<StackTraceElement> stack) {
        return stack.stream()
                .takeWhile(frame -> !CALLER.matcher(frame.getClassName()).matches())
                .limit(MOST_FRAMES)
                .map(frame -> "    at " + frame)
                .toList();
    }
}
