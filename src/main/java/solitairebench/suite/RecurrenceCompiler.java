package solitairebench.suite;

import java.io.Serializable;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.layouts.Findings;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.description.MarkedClass;
import solitairebench.layouts.description.Order;
import solitairebench.layouts.reading.ClassReader;
import solitairebench.layouts.studying.Driver;
import solitairebench.layouts.studying.Study;
import solitairebench.layouts.studying.UsersCode;
import solitairebench.layouts.writing.LayoutWriter;
import solitairebench.recurrence.Recurrence;
import solitairebench.text.BadInputException;
import solitairebench.text.Messages;
import solitairebench.text.SourceFile;

/** Compiles a user's files, has their marked class read and studied, and compiles the layouts that are written into it. */
public record RecurrenceCompiler(UsersFiles files, Suites suites, Javac javac) implements Serializable {
    /** No {@code workloads} means all. */
    public void compile(List<String> workloads, long seed) {
        List<SourceFile> sources =
                files.sources().stream().map(Path::of).map(SourceFile::read).toList();
        String named = String.join(", ", files.sources());
        Path plain = suites.classes(Findings.PLAIN);
        javac.compile(sources, plain, classPath(), named + ": does not compile");
        Class<?> recurrence = recurrenceIn(plain, named);
        MarkedClass marked = ClassReader.read(
                javac.task(sources, plain, classPath(), Writer.nullWriter()), sources, hasSizes(recurrence));
        var code = new UsersCode(
                Stream.concat(Stream.of(marked.file().name()), files.sources().stream())
                        .distinct()
                        .toList(),
                recurrence.getName(),
                marked.name(),
                marked.marked(),
                marked.lifetime());

        compile(LayoutWriter.traced(marked), Findings.TRACED, marked.file().name() + ": cannot be given a memo");
        Study study = Study.of(
                marked,
                new Driver(code, suites.loader(Findings.TRACED, files.classPath())),
                workloads,
                seed,
                order -> LayoutWriter.cost(marked, order));
        Map<Layout, SourceFile> written = new EnumMap<>(Layout.class);
        for (Layout layout : Layout.values()) {
            try {
                if (!study.refusals().containsKey(layout)) {
                    written.put(layout, write(marked, layout, study.orders().get(layout)));
                }
            } catch (BadInputException e) {
                study.refusals()
                        .put(
                                layout,
                                "its file does not compile: "
                                        + e.details().get(0).replaceFirst(".*error: ", ""));
            }
        }
        Messages.write(
                suites.findings(),
                new Findings(
                        code,
                        files.classPath(),
                        study.workloads(),
                        written,
                        study.refusals(),
                        study.notes(),
                        study.withoutGain()));
    }

    private SourceFile write(MarkedClass marked, Layout layout, @Nullable Order order) {
        SourceFile file = LayoutWriter.write(marked, layout, order);
        compile(file, layout.id(), "");
        if (order != null) {
            compile(LayoutWriter.watched(marked, layout, order), Findings.watched(layout), "");
        }
        return file;
    }

    private void compile(SourceFile file, String folder, String failure) {
        javac.compile(
                List.of(file), suites.classes(folder), suites.classPath(Findings.PLAIN, files.classPath()), failure);
    }

    private List<Path> classPath() {
        return files.classPath().stream().map(Path::of).toList();
    }

    private Class<?> recurrenceIn(Path classes, String named) {
        List<Class<?>> types =
                Javac.subtypesIn(classes, suites.loader(Findings.PLAIN, files.classPath()), Recurrence.class);
        if (types.size() != 1) {
            throw new BadInputException(named + ": needs one class that implements Recurrence, and has " + types.size()
                    + (types.isEmpty() ? "; name its file with another --recurrence" : ""));
        }
        if (Arrays.stream(types.get(0).getDeclaredConstructors()).noneMatch(one -> one.getParameterCount() == 0)) {
            throw new BadInputException(
                    named + ": " + types.get(0).getSimpleName() + " needs a constructor that takes nothing");
        }
        return types.get(0);
    }

    private static boolean hasSizes(Class<?> recurrence) {
        return Arrays.stream(recurrence.getMethods())
                .anyMatch(method -> method.getName().equals("sizes")
                        && method.getParameterCount() == 0
                        && method.getDeclaringClass() != Recurrence.class);
    }
}
