package solitairebench.suite;

import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import solitairebench.layouts.Case;
import solitairebench.layouts.Findings;
import solitairebench.layouts.RecurrenceOracle;
import solitairebench.layouts.RecurrencePuzzle;
import solitairebench.text.Messages;
import solitairebench.text.SourceFile;

/**
 * The suites that a command is about: both puzzles, or a user's recurrence. Any JVM can open them, and none of the
 * user's code runs until a suite is asked for an input or a solver.
 *
 * @param folder the command's temporary folder, which holds the recurrence if there is one
 */
public record Suites(String folder) implements Serializable {
    Path classes() {
        return Path.of(folder, "recurrence");
    }

    Path findings() {
        return Path.of(folder, "findings");
    }

    public List<Suite<?>> all() {
        return Files.exists(findings()) ? List.of(recurrence(List.of(classes()))) : Suite.all();
    }

    /** The same, able to load a plug-in. A subclass shares a loader with its recurrence, so as to share its package. */
    public List<Suite<?>> with(Path plugin) {
        if (Files.exists(findings())) {
            return List.of(recurrence(List.of(plugin, classes())));
        }
        ClassLoader loader = OwnClassesFirst.ofPlugin(List.of(plugin));
        return Suite.all().stream()
                .<Suite<?>>map(suite -> suite.loadingFrom(loader))
                .toList();
    }

    /** By id, the layouts that were written for a recurrence. */
    public Map<String, SourceFile> sources() {
        return Messages.read(findings(), Findings.class).map(Findings::sources).orElse(Map.of());
    }

    private Suite<Case> recurrence(List<Path> classPath) {
        ClassLoader loader = OwnClassesFirst.ofPlugin(classPath);
        var puzzle =
                new RecurrencePuzzle(Messages.read(findings(), Findings.class).orElseThrow(), loader);
        return new Suite<>(puzzle, puzzle.catalogue(), () -> new RecurrenceOracle(puzzle), loader);
    }
}
