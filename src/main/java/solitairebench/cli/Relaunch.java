package solitairebench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import solitairebench.bench.child.InspectJvm;
import solitairebench.bench.plan.Secrets;

/**
 * Makes the flags that the user typed win over those of {@code _JAVA_OPTIONS}. A JVM reads that variable after its
 * command line, and JMH's forks inherit an environment that Java cannot change. So {@code bench} starts again, with
 * those flags in a variable that is read before the command line.
 */
final class Relaunch {
    static final String MARK = "SOLITAIRE_BENCH_RELAUNCHED";

    private static final String READ_LAST = "_JAVA_OPTIONS";
    private static final String READ_EARLIER = "JDK_JAVA_OPTIONS";

    private Relaunch() {}

    static boolean isNeeded(String[] args) {
        return args.length > 0 && args[0].equals("bench") && System.getenv(READ_LAST) != null;
    }

    /** Returns the exit code. */
    static int run(String[] args) throws IOException {
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .inheritIO();
        String inherited = Secrets.VARIABLES.stream()
                .map(name -> System.getenv().getOrDefault(name, ""))
                .collect(Collectors.joining(" "));
        InspectJvm.ownFlags().stream().filter(flag -> !inherited.contains(flag)).forEach(builder.command()::add);
        builder.command().addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        builder.command().addAll(List.of(args));
        Map<String, String> environment = builder.environment();
        environment.merge(READ_EARLIER, environment.remove(READ_LAST), (first, last) -> first + " " + last);
        environment.put(MARK, "true");
        CompletableFuture<Process> end = builder.start().onExit();
        // Ctrl-C reaches both, and the prompt should not come back before the run has saved its rounds.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() ->
                        end.copy().completeOnTimeout(null, 5, TimeUnit.SECONDS).join()));
        return end.join().exitValue();
    }
}
