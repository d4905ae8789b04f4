package solitairebench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import solitairebench.bench.child.InspectJvm;
import solitairebench.bench.measure.Children;
import solitairebench.bench.plan.Jvm;
import solitairebench.bench.plan.Secrets;
import solitairebench.results.JvmFlags;

/**
 * Starts a command again, in a JVM that is set up for it.
 *
 * <p>For {@code bench}, the flags that the user typed must win over those of {@code _JAVA_OPTIONS}. A JVM reads that
 * variable after its command line, and JMH's forks inherit an environment that Java cannot change. So those flags go
 * into a variable that is read before the command line.
 *
 * <p>{@code verify} runs a recurrence's layouts itself, and a table that fits its heap must fit that of a run. So it gets
 * the heap of a run, instead of a quarter of the machine.
 */
final class Relaunch {
    static final String MARK = "SOLITAIRE_BENCH_RELAUNCHED";

    private static final String READ_LAST = "_JAVA_OPTIONS";
    private static final String READ_EARLIER = "JDK_JAVA_OPTIONS";

    private Relaunch() {}

    static boolean isNeeded(String[] args) {
        return args.length > 0
                && System.getenv(MARK) == null
                && (args[0].equals("bench")
                        ? System.getenv(READ_LAST) != null
                        : args[0].equals("verify")
                                && Arrays.stream(args).anyMatch(word -> word.startsWith("--recurrence"))
                                && Runtime.getRuntime().maxMemory() >> 20 > Jvm.HEAP_MIB);
    }

    /** Returns the exit code. */
    static int run(String[] args) throws IOException {
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .inheritIO();
        boolean sizesHeap = args[0].equals("verify");
        if (sizesHeap) {
            builder.command().add("-Xmx" + Jvm.HEAP_MIB + "m");
            Children.dropHeapSizes(builder);
        }
        String inherited = Secrets.VARIABLES.stream()
                .map(name -> System.getenv().getOrDefault(name, ""))
                .collect(Collectors.joining(" "));
        InspectJvm.ownFlags().stream()
                .filter(flag -> !inherited.contains(flag) && !(sizesHeap && JvmFlags.sizesHeap(flag)))
                .forEach(builder.command()::add);
        builder.command().addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        builder.command().addAll(List.of(args));
        Map<String, String> environment = builder.environment();
        Optional.ofNullable(environment.remove(READ_LAST))
                .ifPresent(flags -> environment.merge(READ_EARLIER, flags, (first, last) -> first + " " + last));
        environment.put(MARK, "true");
        CompletableFuture<Process> end = builder.start().onExit();
        // Ctrl-C reaches both, and the prompt should not come back before the run has saved its rounds.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() ->
                        end.copy().completeOnTimeout(null, 5, TimeUnit.SECONDS).join()));
        return end.join().exitValue();
    }
}
