package solitairebench.suite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import solitairebench.layouts.Findings;
import solitairebench.layouts.Study;
import solitairebench.layouts.UserClass;
import solitairebench.recurrence.Recurrence;
import solitairebench.text.BadInputException;
import solitairebench.text.Messages;
import solitairebench.text.SourceFile;

/** Compiles a user's recurrence, has it studied, and compiles the layouts that are written for it. */
public final class RecurrenceCompiler {
    private RecurrenceCompiler() {}

    static void compile(Path source, List<String> workloads, long seed, Suites suites) {
        Javac.inOwnJvm(
                RecurrenceCompiler.class,
                source,
                Stream.concat(Stream.of(suites.folder(), Long.toString(seed)), workloads.stream())
                        .toList());
        if (!Files.exists(suites.findings())) {
            throw new BadInputException(source + ": it calls System.exit");
        }
    }

    /** Takes the source file, the folder of the {@link Suites}, the seed and the workloads. */
    public static void main(String[] args) {
        Javac.runAndExit(() -> compileHere(
                args[0],
                new Suites(args[1]),
                Long.parseLong(args[2]),
                List.of(args).subList(3, args.length)));
    }

    static void compileHere(String file, Suites suites, long seed, List<String> workloads) {
        Path classes = suites.classes();
        Javac.compile(List.of(SourceFile.read(Path.of(file))), classes, classes, file + ": does not compile");
        ClassLoader loader = OwnClassesFirst.ofPlugin(List.of(classes));
        List<Class<?>> types = Javac.subtypesIn(classes, loader, Recurrence.class);
        if (types.size() != 1) {
            throw new BadInputException(file + ": needs one class that implements Recurrence, and has " + types.size());
        }
        Findings findings = Study.of(
                new UserClass(file, types.get(0)),
                workloads,
                seed,
                sources -> Javac.compile(sources, classes, classes, file + ": cannot be extended by a subclass"));
        Messages.write(suites.findings(), findings);
    }
}
