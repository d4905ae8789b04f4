import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import solitairebench.results.Dataset;
import solitairebench.results.jmh.Datasets;

/** Starts and times the programs that the scripts compare. */
@NullMarked
final class Processes {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String JAR = "target/solitaire-bench.jar";
    static final Path WORK = Path.of("target", "script-files");

    private Processes() {}

    static List<String> solitaireBench(List<String> jvmFlags, String... arguments) {
        return Stream.of(List.of(JAVA), jvmFlags, List.of("-jar", JAR), List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }

    static Path generate(String puzzle, String workload, long count, long seed) {
        Path file = WORK.resolve(puzzle + "-" + workload + "-" + count + ".in");
        require(
                solitaireBench(
                        List.of(),
                        "generate",
                        puzzle,
                        "--workload",
                        workload,
                        "--count",
                        "" + count,
                        "--seed",
                        "" + seed),
                null,
                file);
        return file;
    }

    /** A slower verdict is exit 1, so it is the run folder that tells whether bench worked. */
    static Dataset bench(String... options) {
        Path out = WORK.resolve("run-" + System.nanoTime());
        String[] arguments = Stream.concat(Stream.of("bench", "--out", out.toString()), Stream.of(options))
                .toArray(String[]::new);
        time(solitaireBench(List.of(), arguments), null, WORK.resolve("report"), Duration.ofMinutes(15));
        return Datasets.read(out);
    }

    /** Runs a command that must succeed, and returns what it printed. */
    static String output(List<String> command, @Nullable Path input) {
        Path file = WORK.resolve("output-" + ProcessHandle.current().pid());
        require(command, input, file);
        try {
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a command that must succeed, and returns the seconds that it took. */
    static double require(List<String> command, @Nullable Path input, Path output) {
        double seconds = time(command, input, output, Duration.ofMinutes(10));
        if (!Double.isFinite(seconds)) {
            throw new IllegalStateException(command + " failed; see " + WORK.resolve("errors"));
        }
        return seconds;
    }

    /** The seconds from start to exit: NaN if the command fails, and infinite if it is stopped at the limit. */
    static double time(List<String> command, @Nullable Path input, Path output, Duration limit) {
        try {
            Files.createDirectories(WORK);
            var builder = new ProcessBuilder(command)
                    .redirectOutput(output.toFile())
                    .redirectError(WORK.resolve("errors").toFile());
            if (input != null) {
                builder.redirectInput(input.toFile());
            }
            long start = System.nanoTime();
            Process process = builder.start();
            if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
                process.destroyForcibly().waitFor();
                return Double.POSITIVE_INFINITY;
            }
            return process.exitValue() == 0 ? (System.nanoTime() - start) / 1e9 : Double.NaN;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    static double median(List<Double> values) {
        return values.stream().sorted().skip(values.size() / 2).findFirst().orElseThrow();
    }
}
