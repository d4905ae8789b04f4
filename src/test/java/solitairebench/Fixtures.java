package solitairebench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import solitairebench.results.CellInfo;
import solitairebench.results.Machine;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;

/** The test resources, and results made to order. */
public final class Fixtures {
    public static final Path RESOURCES = Path.of("src", "test", "resources");
    public static final Path RUN_V1 = RESOURCES.resolve("run-format-1");
    public static final Path RUN_V2 = RESOURCES.resolve("run-format-2");
    public static final String CSV_HEADER = "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit";

    private Fixtures() {}

    /** An average-time result in microseconds, with the implementation as its method. */
    public static Result result(String method, List<List<Double>> forks) {
        return result("demo.Bench." + method, Map.of(), forks);
    }

    public static Result result(String benchmark, Map<String, String> params, List<List<Double>> forks) {
        double[] scores =
                forks.stream().flatMap(List::stream).mapToDouble(score -> score).toArray();
        var cell = new Result.Cell(benchmark, "avgt", 1, new TreeMap<>(params));
        var metric = new Metric(Arrays.stream(scores).average().orElseThrow(), Double.NaN, "us/op");
        return new Result("demo.json", cell, scores.length, metric, Map.of(), forks, 0, Result.Settings.UNKNOWN, null);
    }

    /** Forks of five iterations, which scatter by 1% around a level that scatters from fork to fork. */
    public static List<List<Double>> forks(Random random, int count, double time, double forkSpread) {
        return Stream.generate(() -> time * Math.exp(forkSpread * random.nextGaussian()))
                .limit(count)
                .map(level -> Stream.generate(() -> level * Math.exp(0.01 * random.nextGaussian()))
                        .limit(5)
                        .toList())
                .toList();
    }

    /** A measured cell of the workload {@code p w}. */
    public static CellInfo cell(
            String id, int threads, Long heapBytes, List<List<RunInfo.ColdPoint>> cold, List<CellInfo.Fork> forks) {
        return new CellInfo(
                "p",
                "w",
                id,
                threads,
                RunInfo.Status.MEASURED,
                "",
                1,
                null,
                null,
                cold,
                "",
                "",
                "",
                heapBytes,
                null,
                forks,
                null);
    }

    public static RunInfo run(List<CellInfo> cells) {
        var workload = new RunInfo.WorkloadInfo("p", "a.B.m", "w", "", "deal", 1, 1, "", null, false, Map.of());
        var machine = new Machine("", 1, "", "", List.of(), "", 0);
        return new RunInfo(
                RunInfo.FORMAT_VERSION,
                "",
                "",
                "quick",
                true,
                3,
                0,
                List.of(),
                machine,
                true,
                List.of(),
                List.of(),
                null,
                List.of(),
                List.of(workload),
                cells);
    }

    /** A result for each cell that has forks. */
    public static List<Result> resultsOf(RunInfo run) {
        return run.runCells()
                .filter(own -> !own.cell().forks().isEmpty())
                .map(own -> new Result(
                        "run",
                        own.key(),
                        0,
                        new Metric(1, Double.NaN, "ops/s"),
                        Map.of(),
                        List.of(),
                        0,
                        Result.Settings.UNKNOWN,
                        own))
                .toList();
    }

    public static Path write(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
