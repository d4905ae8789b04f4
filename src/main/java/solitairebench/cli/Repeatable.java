package solitairebench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solitairebench.results.RunInfo;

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

    @Nullable
    List<String> published() {
        return RunInfo.isPublishable(words) ? List.copyOf(words) : null;
    }
}
