package solitairebench.suite;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solitairebench.layouts.Findings;
import solitairebench.layouts.RecurrenceOracle;
import solitairebench.layouts.RecurrencePuzzle;
import solitairebench.text.Messages;

/**
 * The suites that a command is about: both puzzles, or a user's recurrence. Any JVM can open them, and none of the
 * user's code runs until a suite is asked for an input or a solver.
 *
 * @param folder the command's temporary folder, which holds the recurrence if there is one
 */
public record Suites(String folder) implements Serializable {
    /** The folder of one version of the user's classes. A plug-in's own absolute path stands for itself. */
    Path classes(String version) {
        return Path.of(folder).resolve(version);
    }

    Path findings() {
        return Path.of(folder, "findings");
    }

    /** Empty for the puzzles. */
    public Optional<Findings> found() {
        return Messages.read(findings(), Findings.class);
    }

    /** A version shares a loader with the plain classes, so as to stand in for one of them or to share their package. */
    List<Path> classPath(String version, List<String> own) {
        return Stream.concat(
                        Stream.of(classes(version), classes(Findings.PLAIN)),
                        own.stream().map(Path::of))
                .toList();
    }

    ClassLoader loader(String version, List<String> own) {
        return OwnClassesFirst.ofPlugin(classPath(version, own));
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
            var puzzle = new RecurrencePuzzle(findings, other -> loader(other, findings.classPath()), version);
            return List.of(new Suite<>(
                    puzzle,
                    puzzle.catalogue(),
                    () -> new RecurrenceOracle(puzzle),
                    puzzle.pluginType().getClassLoader()));
        });
    }
}
