import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.patience.Deal;
import solitairebench.patience.Patience;
import solitairebench.strategy.Solver;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;

/**
 * Times a warm strategy and a native baseline in turns, on the same deals, and prints the median of each in seconds.
 * Like the native side, a turn is the median of nine passes.
 *
 * <p>It takes the strategy, the workload, the file of its deals, and then the native command.
 */
@NullMarked
public final class InTurns {
    private static final int PASSES = 9;
    private static final long WARM_UP_NANOS = 1_500_000_000;
    private static final long TURNS_NANOS = 1_500_000_000;

    /** Keeps the answers alive, or the JIT could drop the work as dead code. */
    static volatile double sink;

    private InTurns() {}

    public static void main(String[] args) {
        Suite<Deal> suite = Suite.patience(Patience.STANDARD);
        Deal[] deals = suite.workload(args[1]).batches(Workload.DEFAULT_SEED).stream()
                .flatMap(List::stream)
                .toArray(Deal[]::new);
        Solver<Deal> solver = suite.strategy(args[0]).newSolver(1);
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            pass(solver, deals);
        }
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (long start = System.nanoTime(); System.nanoTime() - start < TURNS_NANOS; ) {
            theirs.add(Double.parseDouble(Processes.output(List.of(args).subList(3, args.length), Path.of(args[2])))
                    / 1e9);
            ours.add(Processes.median(
                    Stream.generate(() -> pass(solver, deals)).limit(PASSES).toList()));
        }
        System.out.println(Processes.median(ours) + " " + Processes.median(theirs));
    }

    private static double pass(Solver<Deal> solver, Deal[] deals) {
        long start = System.nanoTime();
        for (Deal deal : deals) {
            solver.reset();
            sink = solver.solve(deal);
        }
        return (System.nanoTime() - start) / 1e9 / deals.length;
    }
}
