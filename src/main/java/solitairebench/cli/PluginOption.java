package solitairebench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine.Option;
import solitairebench.bench.measure.Children;
import solitairebench.bench.measure.WallClock;
import solitairebench.bench.plan.UserCompiler;
import solitairebench.compiling.Javac;
import solitairebench.layouts.UsersFiles;
import solitairebench.strategy.Workload;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;
import solitairebench.text.Output;

/** The {@code --plugin} option. */
final class PluginOption {
    @Option(
            names = "--plugin",
            paramLabel = "FILE",
            description =
                    "Add the strategies of a .java file or a jar, or your own version of the marked class. Repeatable.")
    List<Path> files = new ArrayList<>();

    /**
     * Runs a command on both puzzles or on a recurrence, and on a suite for each plug-in's strategies. The command returns
     * whether a check failed. It goes on without a faulty plug-in, but must not end in success.
     */
    @SuppressWarnings("try") // The guard is held, not used.
    int run(UsersFiles recurrence, Output output, Predicate<List<Suite<?>>> command) {
        if (files.isEmpty() && recurrence.isEmpty()) {
            return command.test(Suite.all()) ? Exit.FAILED : Exit.OK;
        }
        try (var clock = new WallClock();
                Children children = Children.start(clock);
                var guard = new PluginGuard(output, children.scratch())) {
            var compiling = new UserCompiler(children, Javac.FOR_THIS_JVM);
            Suites suites = compiling.suites(recurrence, List.of(), Workload.DEFAULT_SEED);
            suites.found().ifPresent(found -> {
                found.notes().forEach(output::note);
                found.withoutGain()
                        .forEach((workload, reason) ->
                                output.note("No layout is a real gain on " + workload + ". " + reason));
            });
            List<Suite<?>> all = new ArrayList<>(suites.all());
            List<Plugins.LeftOut> problems = new ArrayList<>();
            for (Path file : files) {
                suites.with(compiling.classesOf(file, suites)).forEach(suite -> add(file, suite, all, problems));
            }
            problems.forEach(problem -> output.error(problem.message(), problem.frames()));
            return Exit.of(command.test(all), !problems.isEmpty());
        }
    }

    private static <I> void add(Path file, Suite<I> suite, List<Suite<?>> all, List<Plugins.LeftOut> problems) {
        var plugins = new Plugins(file.toString());
        plugins.of(suite).forEach((type, strategy) -> {
            if (all.stream()
                    .anyMatch(
                            other -> other.puzzle().name().equals(suite.puzzle().name())
                                    && other.catalogue().ids().contains(strategy.id()))) {
                problems.add(Plugins.LeftOut.taken(file, type, strategy.id()));
            } else {
                all.add(suite.with(List.of(strategy)));
            }
        });
        problems.addAll(plugins.problems());
    }
}
