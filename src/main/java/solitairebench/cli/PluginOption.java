package solitairebench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;
import solitairebench.text.Output;

/** The {@code --plugin} option. */
final class PluginOption {
    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "Add the strategies that a jar registers. Repeatable.")
    List<Path> jars = new ArrayList<>();

    private boolean anyLeftOut;

    <I> Suite<I> extend(Suite<I> suite, Output output) {
        Suite<I> extended = suite;
        for (Path jar : jars) {
            Plugins plugins = Plugins.in(jar);
            extended = plugins.addTo(extended);
            plugins.problems().forEach(output::error);
            anyLeftOut |= !plugins.problems().isEmpty();
        }
        return extended;
    }

    List<Suite<?>> extend(List<Suite<?>> suites, Output output) {
        return suites.stream().<Suite<?>>map(suite -> extend(suite, output)).toList();
    }

    /** A command goes on without a faulty plug-in, but must not end in success. */
    int exitCode(boolean failed) {
        if (anyLeftOut) {
            return Exit.BAD_INPUT;
        }
        return failed ? Exit.FAILED : Exit.OK;
    }
}
