package solitairebench.layouts;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import solitairebench.Fixtures;
import solitairebench.compiling.Javac;
import solitairebench.layouts.description.Layout;
import solitairebench.layouts.studying.Driver;
import solitairebench.strategy.ExactSolver;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Strategy;
import solitairebench.suite.Suite;
import solitairebench.suite.Suites;
import solitairebench.text.SourceFile;
import solitairebench.verify.Oracle;

/** Recurrences made to order, studied in this JVM. Their input is one number, {@code n}. */
public final class Recurrences {
    private static final String FRAME = """
            package demo;

            import java.math.BigInteger;
            import java.util.*;
            import java.util.function.Function;
            import solitairebench.recurrence.*;

            public class Mine implements Recurrence<Integer> {
                int n;
                public Map<String, Function<Random, Integer>> workloads() { return Map.of("some", random -> 20 + random.nextInt(9)); }
                public void load(Integer input) { n = input; }
                public long[] sizes() { return new long[] {%s}; }
                public Number answer() { return %s; }
                %s
            }
            """;

    private Recurrences() {}

    public static String source(String sizes, String answer, String members) {
        return FRAME.formatted(sizes, answer, members);
    }

    public static Suites study(Path folder, String source) {
        return study(folder, List.of(Fixtures.write(folder, "Mine.java", source)), List.of());
    }

    public static Suites study(Path folder, List<Path> files, List<String> workloads, Path... classPath) {
        var suites = new Suites(folder.toString());
        var named = new UsersFiles(
                files.stream().map(Path::toString).toList(),
                Stream.of(classPath).map(Path::toString).toList());
        new RecurrenceCompiler(named, suites.folders(), Javac.FOR_THIS_JVM).compile(workloads, 1);
        return suites;
    }

    /** Only reads a class, which is all that it takes to see most refusals. */
    public static void read(Path folder, String source) {
        var named = new UsersFiles(
                List.of(Fixtures.write(folder, "Mine.java", source).toString()), List.of());
        new RecurrenceCompiler(named, new ClassFolders(folder.toString()), Javac.FOR_THIS_JVM).read();
    }

    public static Number answer(Suites suites, String version, int n) {
        return Driver.answerOf(Driver.instantiate(load(suites, version, "demo.Mine")), n);
    }

    /** A class in one version, which is "plain" or a layout's id, with nothing of ours unless it needs that. */
    public static Class<?> load(Suites suites, String version, String name) {
        try {
            return suites.folders().loader(version, List.of()).loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Class<?> load(Suite<?> suite, String name) {
        try {
            return suite.loader().loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Map<Layout, SourceFile> written(Suites suites) {
        return suites.found().orElseThrow().sources();
    }

    /** What a public method returns, or the class of what it throws. */
    public static Object outcome(Class<?> type, Object instance, String method, Object... arguments) {
        try {
            var named = Stream.of(type.getMethods())
                    .filter(one -> one.getName().equals(method) && one.getParameterCount() == arguments.length)
                    .findFirst()
                    .orElseThrow();
            named.setAccessible(true);
            return named.invoke(instance, arguments);
        } catch (ReflectiveOperationException e) {
            return requireNonNull(e.getCause(), e::toString).getClass();
        }
    }

    /** Returns "right" or the reason to decline for each layout. Each solves a few inputs in a row, a parallel one on three threads. */
    public static <I> Map<String, String> outcomes(Suite<I> suite, int count) {
        Oracle<I> oracle = suite.oracle().get();
        List<I> inputs = Stream.generate(suite.puzzle().workloads().get(0).inputs(7))
                .limit(count)
                .toList();
        Map<String, String> outcomes = new TreeMap<>();
        for (Strategy<I> layout : suite.catalogue().strategies()) {
            outcomes.put(layout.id(), layout.declines(inputs.get(0)).orElseGet(() -> {
                try (Solver<I> solver = layout.newSolver(3)) {
                    inputs.forEach(input -> assertThat(ExactSolver.answerOf(solver, input))
                            .as("%s on %s", layout.id(), input)
                            .isEqualTo(oracle.exactAnswer(input)));
                }
                return "right";
            }));
        }
        return outcomes;
    }
}
