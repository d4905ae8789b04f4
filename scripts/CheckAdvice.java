import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Advice;
import solitairebench.analysis.Advisor;
import solitairebench.report.document.Records;
import solitairebench.results.Dataset;
import solitairebench.results.jmh.Datasets;
import solitairebench.suite.Suite;

/**
 * Checks {@code choose} against reality, by timing {@code solve} with every strategy in new JVMs, on other inputs.
 *
 * <p>Usage: {@code scripts/run CheckAdvice RUN-FOLDER}. It writes {@code advice-check.csv} and {@code heap-check.csv}
 * there, and exits 1 if a recommended strategy takes over 20% longer than the best, or a stated heap is wrong.
 */
@NullMarked
public final class CheckAdvice {
    private static final int ROUNDS = 5;
    private static final double TOLERANCE = 1.2;
    private static final long OTHER_SEED = 1637;

    /** A strategy this many times slower than the best is stopped, and not tried again. */
    private static final double HOPELESS = 3;

    private record Scenario(String puzzle, String workload, long solves, int heapMebibytes, int cores) {}

    private static final List<Scenario> SCENARIOS = List.of(
            new Scenario("patience", "random", 1, 64, 1),
            new Scenario("patience", "random", 100_000, 64, 1),
            new Scenario("patience", "hard", 10_000, 256, 1),
            new Scenario("patience", "dense", 30, 256, 2),
            new Scenario("patience", "dense", 30, 256, 1),
            new Scenario("patience", "dense", 30, 16, 2),
            new Scenario("pebble", "judge-12", 1, 64, 1),
            new Scenario("pebble", "judge-23", 1, 64, 1),
            new Scenario("pebble", "bulk-23", 1, 64, 2));

    /** A row of {@code advice-check.csv}. Times are medians, of the whole process. */
    public record Trial(
            String puzzle,
            String workload,
            long solves,
            int heapMebibytes,
            int cores,
            String recommended,
            double recommendedSeconds,
            String best,
            double bestSeconds,
            double ratio) {}

    private CheckAdvice() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args.length > 0 ? args[0] : "results/reference");
        Dataset run = Datasets.read(folder);
        List<Trial> rows = new ArrayList<>();
        for (Scenario scenario : SCENARIOS) {
            rows.add(check(run, scenario));
            System.out.println(rows.get(rows.size() - 1));
        }
        Files.writeString(folder.resolve("advice-check.csv"), Records.csv(rows));
        List<CheckHeaps.Outcome> heaps = CheckHeaps.of(run);
        Files.writeString(folder.resolve("heap-check.csv"), Records.csv(heaps));
        System.exit(
                rows.stream().allMatch(row -> row.ratio <= TOLERANCE)
                                && heaps.stream().allMatch(CheckHeaps.Outcome::runs)
                        ? 0
                        : 1);
    }

    private static Trial check(Dataset run, Scenario scenario) {
        var question = new Advice.Question(
                scenario.puzzle,
                scenario.workload,
                scenario.solves,
                (long) scenario.heapMebibytes << 20,
                scenario.cores,
                List.of(),
                null);
        String recommended = Advisor.advise(run, question, List.of())
                .map(Advice::recommended)
                .orElseThrow();
        Map<String, Double> medians = timeEveryStrategy(scenario, recommended);
        Map.Entry<String, Double> best = Collections.min(medians.entrySet(), Map.Entry.comparingByValue());
        double seconds = medians.getOrDefault(recommended, Double.POSITIVE_INFINITY);
        return new Trial(
                scenario.puzzle,
                scenario.workload,
                scenario.solves,
                scenario.heapMebibytes,
                scenario.cores,
                recommended,
                seconds,
                best.getKey(),
                best.getValue(),
                seconds / best.getValue());
    }

    /** Leaves out the strategies that decline, give up or are hopeless. */
    private static Map<String, Double> timeEveryStrategy(Scenario scenario, String first) {
        Suite<?> suite = Suite.named(scenario.puzzle);
        long count = scenario.solves * suite.workload(scenario.workload).batchSize();
        Path input = Processes.generate(scenario.puzzle, scenario.workload, count, OTHER_SEED);
        Map<String, List<Double>> times = new LinkedHashMap<>();
        Stream.concat(Stream.of(first), suite.catalogue().ids().stream())
                .forEach(id -> times.put(id, new ArrayList<>()));
        double fastest = 60;
        for (int round = 0; round < ROUNDS; round++) {
            for (String id : List.copyOf(times.keySet())) {
                List<String> command = Processes.solitaireBench(
                        List.of("-Xmx" + scenario.heapMebibytes + "m"),
                        "solve",
                        scenario.puzzle,
                        "--strategy",
                        id,
                        "--threads",
                        "" + scenario.cores);
                Duration limit =
                        round == 0 ? Duration.ofMillis((long) (1000 * HOPELESS * fastest)) : Duration.ofMinutes(5);
                double seconds = Processes.time(command, input, Processes.WORK.resolve("answers"), limit);
                if (Double.isFinite(seconds)) {
                    requireNonNull(times.get(id)).add(seconds);
                    fastest = Math.min(fastest, seconds);
                } else {
                    times.remove(id);
                }
            }
        }
        return times.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> Processes.median(entry.getValue())));
    }
}
