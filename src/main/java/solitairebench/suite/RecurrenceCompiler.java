package solitairebench.suite;

import java.nio.file.Path;
import java.util.List;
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

    public static void compile(String file, Suites suites, long seed, List<String> workloads, Javac javac) {
        Path classes = suites.classes();
        javac.compile(List.of(SourceFile.read(Path.of(file))), classes, classes, file + ": does not compile");
        ClassLoader loader = OwnClassesFirst.ofPlugin(List.of(classes));
        List<Class<?>> types = Javac.subtypesIn(classes, loader, Recurrence.class);
        if (types.size() != 1) {
            throw new BadInputException(file + ": needs one class that implements Recurrence, and has " + types.size());
        }
        Findings findings = Study.of(
                new UserClass(file, types.get(0)),
                workloads,
                seed,
                sources -> javac.compile(sources, classes, classes, file + ": cannot be extended by a subclass"));
        Messages.write(suites.findings(), findings);
    }
}
