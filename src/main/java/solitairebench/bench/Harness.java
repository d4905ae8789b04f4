package solitairebench.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import solitairebench.patience.Patience;
import solitairebench.suite.Plugins;
import solitairebench.suite.Suite;

/** The one benchmark body, for every strategy of both puzzles. An operation is one batch, from an empty memo. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
public abstract class Harness {
    /** The launcher takes the values from the catalogue. Plain JMH needs {@code -p strategy=ID}. */
    @Param("")
    public String strategy;

    @Param("")
    public String workload;

    private Operations<?> operations;

    abstract Suite<?> suite();

    @Setup(Level.Trial)
    public void prepare() {
        operations = operationsOf(suite());
    }

    /** Without this, a slow strategy would be timed on whichever inputs its warm-up happened to leave. */
    @Setup(Level.Iteration)
    public void rewind() {
        operations.rewind();
    }

    /** Returns the answers, or the JIT could drop the work as dead code. */
    @Benchmark
    public double solve() {
        return operations.runNext();
    }

    @TearDown(Level.Trial)
    public void close() {
        operations.close();
    }

    private <I> Operations<I> operationsOf(Suite<I> suite) {
        List<List<I>> batches = ChildSettings.batches(suite, workload);
        return new Operations<>(Plugins.findOnClassPath(suite, strategy).newSolver(ChildSettings.threads()), batches);
    }

    static String benchmarkOf(String puzzle) {
        return (puzzle.equals(Patience.NAME) ? PatienceBenchmark.class : PebbleBenchmark.class).getName() + ".solve";
    }
}
