package solitairebench.suite;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import solitairebench.compiling.OwnClassesFirst;
import solitairebench.layouts.ClassFolders;
import solitairebench.layouts.Findings;
import solitairebench.layouts.RecurrenceOracle;
import solitairebench.layouts.RecurrencePuzzle;

/**
 * The suites that a command is about: both puzzles, or a user's recurrence. Any JVM can open them, and none of the
 * user's code runs until a suite is asked for an input or a solver.
 *
 * @param folder the command's temporary folder, which holds the recurrence if there is one
 */
public record Suites(String folder) implements Serializable {
    public ClassFolders folders() {
        return new ClassFolders(folder);
    }

    /** Returns nothing for the puzzles. */
    public Optional<Findings> found() {
        return folders().found();
    }

    public List<Suite<?>> all() {
        return running(Findings.PLAIN);
    }

    /** Returns the suites for a JVM that runs one built-in strategy. */
    public List<Suite<?>> running(String strategy) {
        return recurrence(strategy).orElseGet(Suite::all);
    }

    /** Returns the suites with a loader that can see a plug-in. */
    public List<Suite<?>> with(Path plugin) {
        return recurrence(plugin.toAbsolutePath().toString()).orElseGet(() -> {
            ClassLoader loader = OwnClassesFirst.ofPlugin(List.of(plugin));
            return Suite.all().stream()
                    .<Suite<?>>map(suite -> suite.loadingFrom(loader))
                    .toList();
        });
    }

    private Optional<List<Suite<?>>> recurrence(String version) {
        return found().map(findings -> {
            var puzzle =
                    new RecurrencePuzzle(findings, other -> folders().loader(other, findings.classPath()), version);
            return List.of(new Suite<>(
                    puzzle,
                    puzzle.catalogue(),
                    () -> new RecurrenceOracle(puzzle),
                    puzzle.pluginType().getClassLoader()));
        });
    }
}
