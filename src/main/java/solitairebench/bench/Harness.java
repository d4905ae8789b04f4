package solitairebench.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import solitairebench.bench.child.Operations;
import solitairebench.bench.child.Trial;

/**
 * The one benchmark body, for every strategy of both puzzles. An operation is one batch, from an empty memo.
 *
 * <p>The annotations are the defaults of plain JMH. The heap is fixed and touched beforehand, so that neither its
 * growth nor its page faults are measured.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@org.openjdk.jmh.annotations.Fork(
        value = 3,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Harness {
    private Trial trial;
    private Operations<?> operations;
    private boolean working;

    abstract Trial begin();

    @Setup(Level.Trial)
    public void prepare() {
        trial = begin();
        operations = trial.operations();
    }

    @Setup(Level.Iteration)
    public void startIteration(IterationParams iteration) {
        working = trial.startIteration(iteration.getType() == IterationType.MEASUREMENT);
    }

    /** Returns the answers, or the JIT could drop the work as dead code. */
    @Benchmark
    public double solve() {
        return working ? operations.runNext() : 0;
    }

    @TearDown(Level.Iteration)
    public void endIteration() {
        trial.endIteration();
    }

    @TearDown(Level.Trial)
    public void close() {
        trial.end();
    }
}
