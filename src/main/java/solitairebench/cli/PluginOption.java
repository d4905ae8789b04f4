package solitairebench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine.Option;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;
import solitairebench.text.Output;
import solitairebench.text.TempFolder;

/** The {@code --plugin} option. */
final class PluginOption {
    @Option(
            names = "--plugin",
            paramLabel = "FILE",
            description = "Add the strategies of a .java file or a jar. Repeatable.")
    List<Path> files = new ArrayList<>();

    /**
     * Runs a command on suites that hold the plug-ins' strategies. The command returns whether a check failed. It goes
     * on without a faulty plug-in, but must not end in success.
     */
    @SuppressWarnings("try") // The guard is held, not used.
    int run(List<Suite<?>> suites, Output output, Predicate<List<Suite<?>>> command) {
        if (files.isEmpty()) {
            return command.test(suites) ? Exit.FAILED : Exit.OK;
        }
        try (TempFolder scratch = TempFolder.create();
                var guard = new PluginGuard(output, scratch)) {
            List<Suite<?>> extended = suites;
            boolean leftOut = false;
            for (Path file : files) {
                Plugins plugins = Plugins.in(Plugins.classesOf(file, scratch), file.toString());
                extended = extended.stream()
                        .<Suite<?>>map(suite -> plugins.addTo(suite))
                        .toList();
                plugins.problems().forEach(problem -> output.error(problem.message(), problem.frames()));
                leftOut |= !plugins.problems().isEmpty();
            }
            return Exit.of(command.test(extended), leftOut);
        }
    }
}
