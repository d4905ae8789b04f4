package solitairebench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.results.JvmFlags;
import solitairebench.text.Folders;

/** Options of {@code bench} that a run records, so that its report can suggest a command that works when pasted. */
final class Repeatable {
    private final List<String> words = new ArrayList<>();

    /** An option without a value is left out. */
    Repeatable add(String option, @Nullable Object value) {
        if (value != null) {
            Path here = Path.of("").toAbsolutePath();
            words.add(option);
            words.add((value instanceof Path file && file.startsWith(here) ? here.relativize(file) : value).toString());
        }
        return this;
    }

    Repeatable flag(String option, boolean given) {
        words.addAll(given ? List.of(option) : List.of());
        return this;
    }

    /** Null if they name a folder of this machine, or hold a JVM flag whose value a report must not show. */
    @Nullable
    List<String> published() {
        boolean safe = words.stream().allMatch(word -> Folders.hidden(word).equals(word))
                && words.stream()
                        .flatMap(word -> Stream.of(
                                word.replaceFirst("^[\\w.][\\w.-]*=", "").split("\\s+", -1)))
                        .allMatch(part ->
                                !part.startsWith("-") || JvmFlags.shown(part).equals(part));
        return safe ? List.copyOf(words) : null;
    }
}
