import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.pebble.Board;
import solitairebench.pebble.PebbleWorkloads;
import solitairebench.report.document.Records;
import solitairebench.strategy.Workload;

/**
 * Compares whole programs, each as the median ratio of nine alternating pairs, and needs g++.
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
    public record Contrast(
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

    private record Pair(double subjectSeconds, double yardstickSeconds) {}

    private final List<Contrast> rows = new ArrayList<>();
    private final String compiler = Processes.output(List.of("g++", "--version"), null)
            .lines()
            .findFirst()
            .orElseThrow();

    public static void main(String[] args) throws IOException {
        List<Contrast> rows = new CompareNative().measureAll();
        if (args.length > 0) {
            Files.writeString(Path.of(args[0], "native.csv"), Records.csv(rows));
        }
    }

    private List<Contrast> measureAll() throws IOException {
        Processes.output(
                Stream.of(List.of("g++"), FLAGS, List.of("-o", BASELINE, "scripts/baseline.cpp"))
                        .flatMap(List::stream)
                        .toList(),
                null);
        Path random = Processes.generate("patience", "random", 1024, Workload.DEFAULT_SEED);
        Path hard = Processes.generate("patience", "hard", 64, Workload.DEFAULT_SEED);
        compare("sweep", "C++ tuned", "random", warm("sweep", "random", "tuned", random), 0.8);
        compare("sweep", "C++ tuned", "hard", warm("sweep", "hard", "tuned", hard), 1);
        compare("packed-array", "C++ contest", "random", warm("packed-array", "random", "contest", random), 1.5);

        Path million = Processes.generate("patience", "random", 1_000_000, Workload.DEFAULT_SEED);
        compare(
                "solve, -Xmx64m",
                "C++ tuned",
                "1,000,000 deals",
                whole(solve("patience", "-Xmx64m"), million, List.of(BASELINE, "tuned"), million),
                1);
        requireSameAnswers();

        Path one = Processes.generate("patience", "random", 1, Workload.DEFAULT_SEED);
        compare(
                "solve",
                "hello world",
                "one deal",
                whole(solve("patience"), one, List.of(Processes.JAVA, "-cp", "target/scripts", "Hello"), one),
                6);

        Path shuffled = Files.writeString(
                Processes.WORK.resolve("random-board"),
                PebbleWorkloads.randomBoard(new Random(1), Board.MAX_LENGTH).toString());
        Map<String, String> periods = new TreeMap<>(Map.of(
                "all pebbles",
                "o",
                "pebbles and gaps in turn",
                "oo" + "-o".repeat(49_999),
                "a gap in every 20,000",
                "o".repeat(19_999) + "-"));
        for (Map.Entry<String, String> period : periods.entrySet()) {
            Path regular = Files.writeString(
                    Processes.WORK.resolve("regular-board"),
                    period.getValue()
                            .repeat(Board.MAX_LENGTH / period.getValue().length()));
            compare(
                    "solve, " + period.getKey(),
                    "solve, a random board",
                    "10,000,000 cavities",
                    whole(solve("pebble", "-Xmx128m"), regular, solve("pebble", "-Xmx128m"), shuffled),
                    3);
        }
        return rows;
    }

    private void compare(String subject, String yardstick, String inputs, Supplier<Pair> measure, double target) {
        List<Pair> pairs = Stream.generate(measure).limit(PAIRS).toList();
        List<Double> subjects = pairs.stream().map(Pair::subjectSeconds).toList();
        List<Double> yardsticks = pairs.stream().map(Pair::yardstickSeconds).toList();
        List<Double> ratios = pairs.stream()
                .map(pair -> pair.subjectSeconds / pair.yardstickSeconds)
                .toList();
        var row = new Contrast(
                subject,
                yardstick,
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

    /** Each pair has a JVM of its own, as one compiles the same code better than the next. */
    private static Supplier<Pair> warm(String strategy, String workload, String baseline, Path deals) {
        List<String> command = List.of(
                Processes.JAVA,
                "-Xms1g",
                "-Xmx1g",
                "-XX:+UseG1GC",
                "-cp",
                System.getProperty("java.class.path"),
                "InTurns",
                strategy,
                workload,
                deals.toString(),
                BASELINE,
                baseline,
                "--time");
        return () -> {
            String[] seconds = Processes.output(command, null).split(" ", 2);
            return new Pair(Double.parseDouble(seconds[0]), Double.parseDouble(seconds[1]));
        };
    }

    private static Supplier<Pair> whole(List<String> subject, Path input, List<String> yardstick, Path itsInput) {
        return () -> new Pair(
                Processes.require(subject, input, ANSWERS), Processes.require(yardstick, itsInput, NATIVE_ANSWERS));
    }

    private static List<String> solve(String puzzle, String... jvmFlags) {
        return Processes.solitaireBench(List.of(jvmFlags), "solve", puzzle);
    }

    /** Compares the answers as numbers, because the native side lets the order of summation decide a tie. */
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
