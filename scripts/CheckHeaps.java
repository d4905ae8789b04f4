import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Timing;
import solitairebench.results.CellInfo;
import solitairebench.results.Dataset;
import solitairebench.results.Result;
import solitairebench.results.RunCell;
import solitairebench.strategy.Workload;

/**
 * The part of {@link CheckAdvice} that tries the heaps. {@code solve} must run under the heap that {@code choose}
 * states, and fail under any that would make that more than one and a half times the smallest, plus 2 MiB.
 */
@NullMarked
final class CheckHeaps {
    private static final double SECONDS_OF_INPUT = 0.5;

    /** Two whose need does not show in what they keep: one keeps nothing, and one fills a static field. */
    private static final String PLUGINS = """
            import solitairebench.patience.*;
            import solitairebench.patience.solvers.PatienceStrategies;
            import solitairebench.strategy.*;

            public class KIND implements PatienceStrategy {
                static final byte[] BALLAST = new byte[MEBIBYTES << 20];

                public String id() { return "KIND"; }

                public Solver<Deal> newSolver(int threads) {
                    return deal -> PatienceStrategies.catalogue().find("hash-memo").orElseThrow().newSolver(1).solve(deal);
                }
            }
            """;

    /** A row of {@code heap-check.csv}. */
    public record Row(
            String puzzle,
            String workload,
            String strategy,
            long statedMebibytes,
            boolean runs,
            long tooSmallMebibytes,
            boolean fails) {}

    private CheckHeaps() {}

    static List<Row> of(Dataset run) throws IOException {
        List<Row> rows = new ArrayList<>(check(run, List.of()));
        for (Map.Entry<String, String> kind :
                new TreeMap<>(Map.of("NewMapEachDeal", "0", "StaticTable", "200")).entrySet()) {
            Path source = Files.writeString(
                    Processes.WORK.resolve(kind.getKey() + ".java"),
                    PLUGINS.replace("KIND", kind.getKey()).replace("MEBIBYTES", kind.getValue()));
            Dataset own = Processes.bench(
                    "--preset",
                    "smoke",
                    "--workload",
                    "dense",
                    "--strategy",
                    kind.getKey(),
                    "--plugin",
                    source.toString());
            rows.addAll(check(own, List.of("--plugin", source.toString())));
        }
        return rows;
    }

    private static List<Row> check(Dataset run, List<String> options) {
        return run.results().stream()
                .filter(result -> !requireNonNull(result.own()).workload().scaleOnly())
                .map(result -> check(result, options))
                .toList();
    }

    private static Row check(Result result, List<String> options) {
        RunCell own = requireNonNull(result.own());
        CellInfo cell = own.cell();
        long operations = Math.max(
                Math.min(4, own.workload().operations()),
                Math.min(own.workload().operations(), (long)
                        (SECONDS_OF_INPUT / Timing.of(result).seconds())));
        Path input = Processes.generate(
                cell.puzzle(), cell.workload(), operations * own.workload().batchSize(), Workload.DEFAULT_SEED);
        LongPredicate runs = mebibytes -> {
            List<String> command = new ArrayList<>(Processes.solitaireBench(
                    List.of("-Xmx" + mebibytes + "m"), "solve", cell.puzzle(), "--strategy", cell.strategy()));
            command.addAll(options);
            return Double.isFinite(
                    Processes.time(command, input, Processes.WORK.resolve("answers"), Duration.ofMinutes(2)));
        };
        long stated = requireNonNull(cell.heapBytes()) >> 20;
        long tooSmall = (long) Math.ceil((stated - 2) / 1.5) - 1;
        var row = new Row(
                cell.puzzle(),
                cell.workload(),
                cell.strategy(),
                stated,
                runs.test(stated),
                tooSmall,
                !runs.test(tooSmall));
        System.out.println(row);
        return row;
    }
}
