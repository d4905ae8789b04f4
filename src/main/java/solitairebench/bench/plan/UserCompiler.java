package solitairebench.bench.plan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import solitairebench.bench.child.StopException;
import solitairebench.bench.child.Task;
import solitairebench.compiling.Javac;
import solitairebench.layouts.RecurrenceCompiler;
import solitairebench.layouts.UsersFiles;
import solitairebench.suite.Plugins;
import solitairebench.suite.SourceCompiler;
import solitairebench.suite.Suites;
import solitairebench.text.BadInputException;

/** Compiles the user's files in JVMs of their own, so that the launcher runs none of their code and needs no heap for it. */
public record UserCompiler(Prober prober, Javac javac) {
    /** Room for a search of as many positions as are allowed. */
    private static final int HEAP_MIB = 1280;

    /** What the user's code throws arrives as a mistake with its line, so anything else is our bug. */
    private interface Compilation extends Task<Boolean> {
        @Override
        default RuntimeException blame(Throwable thrown) {
            return new IllegalStateException(thrown);
        }
    }

    /** Returns both puzzles, or a recurrence that is studied on the named workloads, or on all if none is named. */
    public Suites suites(UsersFiles files, List<String> workloads, long seed) {
        var suites = new Suites(prober.scratch().path().toString());
        if (!files.isEmpty()) {
            var compiler = new RecurrenceCompiler(files, suites.folders(), javac);
            ask(
                    Path.of(files.sources().get(0)),
                    List.of("-Xms" + HEAP_MIB + "m", "-Xmx" + HEAP_MIB + "m", "-Xmn256m"),
                    () -> {
                        compiler.compile(workloads, seed);
                        return true;
                    });
        }
        return suites;
    }

    /** The jar or class folder that holds a plug-in. */
    public Path classesOf(Path plugin, Suites suites) {
        if (!Files.exists(plugin)) {
            throw new BadInputException(plugin + ": no such file");
        }
        if (!plugin.toString().endsWith(".java")) {
            return Plugins.registered(plugin, suites);
        }
        String file = plugin.toString();
        String classes = prober.scratch().newPath("classes").toString();
        Javac compiler = javac;
        ask(plugin, List.of("-XX:TieredStopAtLevel=1"), () -> {
            SourceCompiler.compile(Path.of(file), Path.of(classes), suites, compiler);
            return true;
        });
        return Path.of(classes);
    }

    private void ask(Path source, List<String> flags, Compilation task) {
        try {
            prober.askInOwnHeap(flags, task);
        } catch (StopException ended) {
            throw new BadInputException(
                    source + ": " + ended.reason() + "; does it call System.exit?", ended.details());
        }
    }
}
