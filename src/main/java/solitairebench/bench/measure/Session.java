package solitairebench.bench.measure;

import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solitairebench.bench.child.CellSpec;
import solitairebench.bench.child.Task;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.ParallelJobs;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.Ledger;
import solitairebench.bench.record.RunWriter;
import solitairebench.bench.schedule.ForkLauncher;
import solitairebench.text.Output;

/** Does the measuring that the scheduler asks for, in real JVMs. */
public final class Session implements ForkLauncher {
    private static final int MOST_AT_ONCE = 4;
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(15);

    final Plan plan;
    final Children children;
    final Ledger ledger;
    final RunWriter writer;
    final ClassArchives archives = new ClassArchives();
    private final OtherLoad otherLoad;
    private final Output output;
    private final Consumer<Path> provisional;
    private Duration nextLine = Duration.ZERO;

    public Session(
            Plan plan, Children children, Ledger ledger, RunWriter writer, Output output, Consumer<Path> provisional) {
        this.plan = plan;
        this.children = children;
        this.ledger = ledger;
        this.writer = writer;
        this.otherLoad = OtherLoad.ofThisSystem(children.clock());
        this.output = output;
        this.provisional = provisional;
    }

    @Override
    public RunningFork startAlone(Cell cell, Iterations iterations, int round) {
        return new JmhFork(this, job(cell, iterations, round), null, ProcessHandle.current()::children);
    }

    @Override
    public PairedFork startPaired(Cell cell, Iterations iterations, int round) {
        return new PairedJmhFork(this, job(cell, iterations, round));
    }

    private JmhFork.Job job(Cell cell, Iterations iterations, int round) {
        return new JmhFork.Job(cell, assignmentOf(cell), iterations, round, archives.flagsFor(cell.jvm()));
    }

    CellSpec assignmentOf(Cell cell) {
        return cell.assignment(ledger.countsSetUp(cell));
    }

    @Override
    public void timed(Runnable work) {
        CpuQuota before = CpuQuota.now();
        work.run();
        CpuQuota after = CpuQuota.now();
        ledger.addThrottling(after.periods() - before.periods(), after.throttled() - before.throttled());
    }

    @Override
    public double load() {
        return otherLoad.sample();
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
            return children.ask(cell.jvm(), cell.jvm().facts().flags(), task, Children.PROBE_LIMIT, printed);
        } finally {
            writer.keepLog(printed);
        }
    }

    /** Runs jobs that each start a JVM, several at a time. */
    void sideBySide(String stage, Stream<Runnable> jobs) {
        int threads = Math.min(
                Math.min(MOST_AT_ONCE, plan.mostForksAtOnce()), plan.machine().cores());
        ParallelJobs.results(threads, jobs.<Supplier<Boolean>>map(job -> () -> {
            show(stage);
            job.run();
            return true;
        }));
    }
}
