import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.report.Records;
import solitairebench.results.JmhFiles;
import solitairebench.strategy.Workload;

/**
 * Measures the speed targets, each as the median ratio of nine alternating pairs, and needs g++.
 *
 * <p>Usage: {@code scripts/run CompareNative [RUN-FOLDER]}. With a folder, it also writes {@code native.csv} there.
 */
@NullMarked
public final class CompareNative {
    private static final int PAIRS = 9;
    private static final List<String> FLAGS = List.of("-O3", "-march=native", "-std=c++20");
    private static final String BASELINE = Processes.WORK.resolve("baseline").toString();
    private static final Path ANSWERS = Processes.WORK.resolve("answers");
    private static final Path NATIVE_ANSWERS = Processes.WORK.resolve("native-answers");

    /** A row of {@code native.csv}. The ratio is the subject's time over the yardstick's. */
    public record Row(
            String subject,
            String yardstick,
            String inputs,
            double subjectSeconds,
            double yardstickSeconds,
            double ratio,
            double lowest,
            double highest,
            double target,
            int pairs,
            String compiler,
            String flags,
            String jdk) {}

    private record Side(String name, DoubleSupplier seconds) {}

    private final List<Row> rows = new ArrayList<>();
    private final String compiler = Processes.output(List.of("g++", "--version"), null)
            .lines()
            .findFirst()
            .orElseThrow();

    public static void main(String[] args) throws IOException {
        List<Row> rows = new CompareNative().measureAll();
        if (args.length > 0) {
            Files.writeString(Path.of(args[0], "native.csv"), Records.csv(rows));
        }
    }

    private List<Row> measureAll() throws IOException {
        Processes.output(
                Stream.of(List.of("g++"), FLAGS, List.of("-o", BASELINE, "scripts/baseline.cpp"))
                        .flatMap(List::stream)
                        .toList(),
                null);
        Path random = Processes.generate("patience", "random", 1024, Workload.DEFAULT_SEED);
        Path hard = Processes.generate("patience", "hard", 64, Workload.DEFAULT_SEED);
        compare("random", jmh("sweep", "random"), warmNative("tuned", random), 1);
        compare("hard", jmh("sweep", "hard"), warmNative("tuned", hard), 1);
        compare("random", jmh("packed-array", "random"), warmNative("contest", random), 1.5);
        compare("wide", jmh("sweep", "wide"), jmh("hash-memo", "wide"), 1 / 5.0);
        compare("dense", jmh("fork-join", "dense"), jmh("bottom-up", "dense"), 1 / 1.5);

        Path million = Processes.generate("patience", "random", 1_000_000, Workload.DEFAULT_SEED);
        compare(
                "1,000,000 deals",
                process(
                        "solve, -Xmx64m",
                        Processes.solitaireBench(List.of("-Xmx64m"), "solve", "patience"),
                        million,
                        ANSWERS),
                process("C++ tuned", List.of(BASELINE, "tuned"), million, NATIVE_ANSWERS),
                1);
        requireSameAnswers();

        Path one = Processes.generate("patience", "random", 1, Workload.DEFAULT_SEED);
        compare(
                "one deal",
                process("solve", Processes.solitaireBench(List.of(), "solve", "patience"), one, ANSWERS),
                process("hello world", List.of(Processes.JAVA, "-cp", "target/scripts", "Hello"), one, ANSWERS),
                6);
        return rows;
    }

    private void compare(String inputs, Side subject, Side yardstick, double target) {
        List<Double> subjects = new ArrayList<>();
        List<Double> yardsticks = new ArrayList<>();
        List<Double> ratios = new ArrayList<>();
        for (int pair = 0; pair < PAIRS; pair++) {
            subjects.add(subject.seconds.getAsDouble());
            yardsticks.add(yardstick.seconds.getAsDouble());
            ratios.add(subjects.get(pair) / yardsticks.get(pair));
        }
        var row = new Row(
                subject.name,
                yardstick.name,
                inputs,
                Processes.median(subjects),
                Processes.median(yardsticks),
                Processes.median(ratios),
                Collections.min(ratios),
                Collections.max(ratios),
                target,
                PAIRS,
                compiler,
                String.join(" ", FLAGS),
                System.getProperty("java.version"));
        rows.add(row);
        System.out.printf(
                Locale.ROOT,
                "%s / %s on %s: %.3f (%.3f to %.3f), target %.2f %s%n",
                row.subject,
                row.yardstick,
                inputs,
                row.ratio,
                row.lowest,
                row.highest,
                target,
                row.ratio <= target ? "met" : "MISSED");
    }

    /** One fork. Like the native side, it reports the median of nine passes. */
    private static Side jmh(String strategy, String workload) {
        Path result = Processes.WORK.resolve("fork.json");
        String options = "PatienceBenchmark -p strategy=" + strategy + " -p workload=" + workload
                + " -f 1 -wi 3 -w 500ms -i 9 -r 150ms -foe true -rf json -rff " + result;
        List<String> command = new ArrayList<>(List.of(Processes.JAVA, "-Xms1g", "-Xmx1g", "-XX:+UseG1GC"));
        command.addAll(List.of("-cp", Processes.JAR, "org.openjdk.jmh.Main"));
        command.addAll(List.of(options.split(" ", -1)));
        return new Side(strategy, () -> {
            Processes.output(command, null);
            return 1
                    / Processes.median(
                            JmhFiles.read(result, null).get(0).forks().get(0));
        });
    }

    private static Side warmNative(String solver, Path deals) {
        return new Side(
                "C++ " + solver,
                () -> Double.parseDouble(Processes.output(List.of(BASELINE, solver, "--time"), deals)) / 1e9);
    }

    private static Side process(String name, List<String> command, Path input, Path output) {
        return new Side(name, () -> Processes.require(command, input, output));
    }

    /** As numbers, because the native side lets the order of summation decide a tie. */
    private static void requireSameAnswers() throws IOException {
        List<String> ours = Files.readAllLines(ANSWERS);
        List<String> theirs = Files.readAllLines(NATIVE_ANSWERS);
        if (ours.size() != theirs.size()
                || IntStream.range(0, ours.size())
                        .anyMatch(i -> Math.abs(Double.parseDouble(ours.get(i)) - Double.parseDouble(theirs.get(i)))
                                > 1.5e-6)) {
            throw new IllegalStateException(ANSWERS + " and " + NATIVE_ANSWERS + " disagree");
        }
    }
}
