package solitairebench.bench.measure;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import solitairebench.bench.child.Stop;
import solitairebench.bench.child.Task;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.Ledger;
import solitairebench.bench.record.RunWriter;
import solitairebench.bench.schedule.Lab;
import solitairebench.results.RunInfo;
import solitairebench.text.Output;

/** Does the measuring that the scheduler asks for, in real JVMs. */
public final class Session implements Lab {
    /** Ctrl-C reaches a child first. Waiting this long keeps its death from being recorded as a crash. */
    private static final long INTERRUPT_GRACE_MILLIS = 300;

    private static final long LOAD_SAMPLE_MILLIS = 80;
    private static final int MOST_AT_ONCE = 4;
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(15);

    final Plan plan;
    final Children children;
    final Ledger ledger;
    final RunWriter writer;
    final ClassArchives archives = new ClassArchives();
    private final Output output;
    private final Consumer<Path> provisional;
    private Duration nextLine = Duration.ZERO;

    public Session(
            Plan plan, Children children, Ledger ledger, RunWriter writer, Output output, Consumer<Path> provisional) {
        this.plan = plan;
        this.children = children;
        this.ledger = ledger;
        this.writer = writer;
        this.output = output;
        this.provisional = provisional;
    }

    @Override
    public Fork start(Cell cell, Iterations iterations, int round) {
        return new JmhFork(this, cell, cell.assignment(), iterations, round, archives.flagsFor(cell.jvm()));
    }

    @Override
    public void attempt(Cell cell, Runnable step) {
        try {
            if (ledger.isLive(cell)) {
                step.run();
            }
        } catch (Stop stop) {
            if (stop.status() == RunInfo.Status.FAILED) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(INTERRUPT_GRACE_MILLIS));
            }
            children.parkIfStopping();
            ledger.stop(cell, stop);
        }
    }

    /** The system reports its load since it was last asked. The launcher's own share is no disturbance. */
    @Override
    public double load() {
        var system = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class);
        double[] shares = new double[2];
        for (long pause : new long[] {0, LOAD_SAMPLE_MILLIS}) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
            shares[0] = system.getCpuLoad();
            shares[1] = system.getProcessCpuLoad();
        }
        return shares[0] < 0 ? Double.NaN : Math.max(0, shares[0] - Math.max(0, shares[1]));
    }

    @Override
    public void findHeaps(BooleanSupplier timeLeft) {
        new HeapSearch(this).run(timeLeft);
    }

    @Override
    public synchronized void show(String step) {
        Duration now = children.clock().elapsed();
        if (now.compareTo(nextLine) >= 0) {
            nextLine = now.plus(BETWEEN_LINES);
            output.tell(String.format(Locale.ROOT, "[%d:%02d] %s", now.toMinutes(), now.toSecondsPart(), step));
        }
    }

    @Override
    public void showProvisional() {
        save();
        provisional.accept(writer.path());
    }

    @Override
    public void save() {
        writer.save(false);
    }

    <R extends Serializable> R ask(Cell cell, Task<R> task) {
        Path printed = children.scratch().newPath("printed");
        try {
            return children.ask(cell, cell.jvm().facts().flags(), task, Children.PROBE_LIMIT, printed);
        } finally {
            writer.keepLog(printed);
        }
    }

    /** For jobs whose times are not results, and which can therefore share the machine. */
    void sideBySide(String stage, Stream<Runnable> jobs) {
        ExecutorService pool = Executors.newFixedThreadPool(
                Math.min(MOST_AT_ONCE, plan.machine().cores()));
        try {
            jobs.map(job -> CompletableFuture.runAsync(
                            () -> {
                                show(stage);
                                job.run();
                            },
                            pool))
                    .toList()
                    .forEach(CompletableFuture::join);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }
}
