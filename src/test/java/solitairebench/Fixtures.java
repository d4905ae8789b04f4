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
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solitairebench.analysis.Timing;
import solitairebench.analysis.Timings;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Facts;
import solitairebench.results.Machine;
import solitairebench.results.Metric;
import solitairebench.results.Result;
import solitairebench.results.RunInfo;
import solitairebench.results.Side;

/** The test resources, and results made to order. */
public final class Fixtures {
    public static final Path RESOURCES = Path.of("src", "test", "resources");
    public static final Path RUN_V1 = RESOURCES.resolve("run-format-1");
    public static final Path RUN_V2 = RESOURCES.resolve("run-format-2");
    public static final String CSV_HEADER = "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit";

    private Fixtures() {}

    /** An average-time result in microseconds, with the implementation as its method. */
    public static Result result(String method, List<List<Double>> forks) {
        double[] scores =
                forks.stream().flatMap(List::stream).mapToDouble(score -> score).toArray();
        var metric = new Metric(Arrays.stream(scores).average().orElseThrow(), Double.NaN, "us/op");
        return result(
                new Result.Key("demo.Bench." + method, "avgt", 1, new TreeMap<>()),
                Result.Score.exact(metric, Map.of(), scores.length, forks));
    }

    private static Result result(Result.Key cell, Result.Score score) {
        return new Result(
                new Result.Source("demo.json", 0),
                cell,
                Result.Outcome.MEASURED,
                score,
                Result.Settings.UNKNOWN,
                Facts.NONE);
    }

    public static Dataset dataset(List<Result> results) {
        return new Dataset(results, Map.of(), List.of());
    }

    /** Times a result that has no neighbours. */
    public static Timing timing(Result result) {
        return new Timings(dataset(List.of(result))).of(result);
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

    /** A cell of the puzzle {@code p}, to be filled in. */
    public static final class CellDraft {
        public String workload = "w";
        public int threads = 1;
        public RunInfo.Status status = RunInfo.Status.MEASURED;
        public String detail = "";
        public String description = "";
        public String rewritten = "";
        public Side side = Side.NONE;
        public Long heapBytes;
        public Long visited;
        public boolean unchecked;
        public boolean answersUnchecked;
        public boolean countsSetUp;
        public boolean extraThreadCount;
        public List<List<RunInfo.ColdPoint>> cold = List.of();
        public List<CellInfo.Fork> forks = List.of();

        /** One time for each round. */
        public CellDraft times(double... seconds) {
            forks = IntStream.range(0, seconds.length)
                    .mapToObj(i -> new CellInfo.Fork(i + 1, 1, seconds[i], true))
                    .toList();
            return this;
        }
    }

    public static CellInfo cell(String id, Consumer<CellDraft> filler) {
        var draft = new CellDraft();
        filler.accept(draft);
        return new CellInfo(
                "p",
                draft.workload,
                id,
                draft.threads,
                draft.status,
                draft.detail,
                1,
                null,
                null,
                draft.cold,
                draft.description,
                "",
                draft.side,
                draft.heapBytes,
                null,
                draft.forks,
                null,
                draft.visited,
                draft.unchecked,
                draft.answersUnchecked,
                draft.countsSetUp,
                draft.extraThreadCount,
                "",
                null,
                draft.rewritten,
                "");
    }

    /** One that is named as {@code share-25} is a point of the crossover study, and reaches 25% of its table. {@code own} is of a recurrence. */
    public static RunInfo.WorkloadInfo workload(String name) {
        Double reached = name.startsWith("share-") ? Double.valueOf(name.substring("share-".length())) : null;
        return new RunInfo.WorkloadInfo(
                "p",
                "a.B.m",
                name,
                "Some deals",
                "deal",
                100,
                1,
                "",
                reached,
                false,
                Map.of(),
                "",
                100.0,
                reached != null,
                name.startsWith("own") ? 10 : null,
                null,
                "",
                0,
                name.equals("own-uneven") ? 0.2 : 0,
                name.equals("own-in-vain") ? "No result is ever read twice." : "");
    }

    /** A paired run, in which each cell with forks has a score. */
    public static Dataset run(List<CellInfo> cells) {
        boolean sides = cells.stream().anyMatch(cell -> cell.side() != Side.NONE);
        var run = new RunInfo(
                RunInfo.FORMAT_VERSION,
                "",
                "",
                "quick",
                true,
                3,
                0,
                List.of(),
                new Machine("", "", 2, "", "", List.of(), "", -1),
                true,
                List.of(),
                List.of(),
                sides ? new RunInfo.Against("old.jar", 0.05, false) : null,
                sides ? new RunInfo.Usage(10, 3, null, null) : null,
                List.of(),
                List.of(),
                cells.stream()
                        .map(CellInfo::workload)
                        .distinct()
                        .map(Fixtures::workload)
                        .toList(),
                cells);
        var score = Result.Score.exact(new Metric(1, Double.NaN, "ops/s"), Map.of(), 0, List.of());
        return run.dataset(
                "demo.json",
                cells.stream()
                        .filter(cell -> !cell.forks().isEmpty())
                        .map(cell -> result(new Result.Key("a.B.m", "thrpt", 1, cell.params()), score))
                        .toList());
    }

    public static List<Timing> timings(List<CellInfo> cells) {
        Dataset run = run(cells);
        return run.measured().stream().map(new Timings(run)::of).toList();
    }

    public static Path write(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
