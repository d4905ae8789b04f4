package solitairebench.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import solitairebench.bench.child.OperationSource;
import solitairebench.bench.child.Operations;

/**
 * The one benchmark, for every strategy of every puzzle. An operation is one batch of inputs, from an empty memo.
 *
 * <p>The annotations are the defaults of plain JMH. The heap is fixed and touched beforehand, so that neither its growth
 * nor its page faults are measured.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(
        value = 3,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Harness {
    private Operations<?> operations;

    abstract Operations<?> load(OperationSource source);

    /** Making the inputs is no part of an operation, so it is done here. */
    @Setup
    public void prepare() {
        operations = load(OperationSource.ofThisJvm());
    }

    /** Returns the answers, or the JIT could drop the work as dead code. */
    @Benchmark
    public double solve() {
        return operations.runNext();
    }

    @TearDown
    public void close() {
        operations.close();
    }
}
