package solitairebench.layouts;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.compiling.Javac;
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
import solitairebench.text.SourceFile;

/** Takes a user's files to their layouts in four steps: read, study, write and compile. */
public record RecurrenceCompiler(UsersFiles files, ClassFolders folders, Javac javac) implements Serializable {
    /** The marked class, and what any JVM needs to know to run it. */
    public record ReadClass(MarkedClass marked, UsersCode code) {}

    /** An empty list of {@code workloads} stands for all of them. */
    public void compile(List<String> workloads, long seed) {
        ReadClass reading = read();
        Study study = study(reading, workloads, seed);
        Map<Layout, SourceFile> written = write(reading.marked, study);
        Map<Layout, String> refusals = new EnumMap<>(study.refusals());
        for (Layout layout : List.copyOf(written.keySet())) {
            compile(
                            layout,
                            requireNonNull(written.get(layout)),
                            reading.marked,
                            study.orders().get(layout))
                    .ifPresent(failure -> {
                        written.remove(layout);
                        refusals.put(layout, failure);
                    });
        }
        folders.save(new Findings(
                reading.code,
                files.classPath(),
                study.workloads(),
                reading.marked.file(),
                written,
                refusals,
                study.notes(),
                study.withoutGain()));
    }

    /** Describes the marked class, or refuses it. None of the user's code runs yet. */
    public ReadClass read() {
        List<SourceFile> sources =
                files.sources().stream().map(Path::of).map(SourceFile::read).toList();
        String named = String.join(", ", files.sources());
        Path plain = folders.classes(Findings.PLAIN);
        javac.compile(sources, plain, classPath(), named + ": does not compile");
        Class<?> recurrence = recurrenceIn(plain, named);
        MarkedClass marked = ClassReader.read(
                javac.task(sources, plain, classPath(), Writer.nullWriter()), sources, hasSizes(recurrence));
        List<String> markedFirst = Stream.concat(Stream.of(marked.file().name()), files.sources().stream())
                .distinct()
                .toList();
        return new ReadClass(
                marked,
                new UsersCode(markedFirst, recurrence.getName(), marked.name(), marked.marked(), marked.lifetime()));
    }

    /** Runs the class on its workloads, with a memo that sees every call. */
    private Study study(ReadClass reading, List<String> workloads, long seed) {
        MarkedClass marked = reading.marked;
        compile(LayoutWriter.traced(marked), Findings.TRACED, marked.file().name() + ": cannot be given a memo");
        var traced = new Driver(reading.code, folders.loader(Findings.TRACED, files.classPath()));
        return Study.of(marked, traced, workloads, seed, order -> LayoutWriter.cost(marked, order));
    }

    private static Map<Layout, SourceFile> write(MarkedClass marked, Study study) {
        Map<Layout, SourceFile> written = new EnumMap<>(Layout.class);
        Arrays.stream(Layout.values())
                .filter(layout -> !study.refusals().containsKey(layout))
                .forEach(layout -> written.put(
                        layout,
                        LayoutWriter.write(marked, layout, study.orders().get(layout))));
        return written;
    }

    /** Compiles a written file and, for a table, the twin that its trial watches. Returns the reason if that fails. */
    private Optional<String> compile(Layout layout, SourceFile file, MarkedClass marked, @Nullable Order order) {
        try {
            compile(file, layout.id(), "");
            if (order != null) {
                compile(LayoutWriter.watched(marked, layout, order), Findings.watched(layout), "");
            }
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(
                    "its file does not compile: " + e.details().get(0).replaceFirst(".*error: ", ""));
        }
    }

    private void compile(SourceFile file, String folder, String failure) {
        javac.compile(
                List.of(file), folders.classes(folder), folders.classPath(Findings.PLAIN, files.classPath()), failure);
    }

    private List<Path> classPath() {
        return files.classPath().stream().map(Path::of).toList();
    }

    private Class<?> recurrenceIn(Path classes, String named) {
        List<Class<?>> types =
                Javac.subtypesIn(classes, folders.loader(Findings.PLAIN, files.classPath()), Recurrence.class);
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
