package solitairebench.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
import solitairebench.bench.child.CellSpec;
import solitairebench.bench.child.ForkRequest;
import solitairebench.bench.child.Origin;
import solitairebench.bench.child.StopException;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.JmhSettings;
import solitairebench.bench.record.ForkMeasurement;
import solitairebench.bench.schedule.ForkLauncher;
import solitairebench.results.RunInfo;
import solitairebench.strategy.GaveUpException;
import solitairebench.text.Messages;
import solitairebench.text.TempFolder;
import solitairebench.verify.CheckFailure;
import solitairebench.verify.Watchdog;

/** One run of JMH, with one fork. */
final class JmhFork implements ForkLauncher.RunningFork {
    /** The round of a fork that measures nothing, and so is left out of the run's log. */
    static final int REHEARSAL = 0;

    /**
     * What a fork is to run.
     *
     * @param flags the JVM flags that it has beyond those of its cell
     */
    record Job(Cell cell, CellSpec assignment, Iterations iterations, int round, List<String> flags) {}

    private final Session session;
    private final Job job;
    private final Supplier<Stream<ProcessHandle>> processes;
    private final Duration limit;
    private final Path report;
    private final Path log;
    private final Path profiles;
    private final FutureTask<Collection<RunResult>> runner;
    private boolean finished;

    /** The fork asks for its turns at {@code port}, if there is one. JMH does not say which {@code processes} it starts. */
    JmhFork(Session session, Job job, @Nullable Integer port, Supplier<Stream<ProcessHandle>> processes) {
        TempFolder scratch = session.children.scratch();
        JmhSettings jmh = session.plan.jmh();
        this.session = session;
        this.job = job;
        this.processes = processes;
        // JMH's own timeout only interrupts, which a spinning solver ignores.
        double seconds = job.iterations.seconds(session.ledger.operationSeconds(job.cell) * jmh.stretch());
        this.limit = Watchdog.TIME_PER_CALL.plusSeconds((long) (10 * seconds));
        this.report = scratch.newPath("report");
        this.log = scratch.newPath("log");
        // JMH's jfr profiler writes nothing to a path with a space, which a run folder may well have.
        this.profiles = scratch.newPath("profiles");
        Path orders = scratch.newPath("orders");
        Messages.write(
                orders,
                new ForkRequest(
                        job.assignment,
                        job.iterations.warmUp(),
                        session.ledger.survey(job.cell).isEmpty(),
                        port,
                        report.toString()));
        List<String> own = List.of(session.children.lifelineFlag(), "-D" + ForkRequest.PROPERTY + "=" + orders);
        Options options = jmh.forOneFork(
                job.cell,
                job.iterations,
                Stream.of(job.flags, ForkRequest.JVM_FLAGS, own)
                        .flatMap(List::stream)
                        .toList(),
                profiles,
                scratch);
        this.runner = new FutureTask<>(() -> runJmh(options));
        var thread = new Thread(runner, "jmh " + job.cell.title());
        thread.setDaemon(true);
        thread.start();
    }

    private Collection<RunResult> runJmh(Options options) throws IOException, RunnerException {
        Files.createDirectory(profiles);
        try (var stream = new PrintStream(new BufferedOutputStream(Files.newOutputStream(log)), false, UTF_8)) {
            VerboseMode verbosity = options.verbosity().orElse(VerboseMode.NORMAL);
            return new Runner(options, OutputFormatFactory.createFormatInstance(stream, verbosity)).run();
        }
    }

    Optional<Duration> cpuTime() {
        return processes
                .get()
                .flatMap(process -> HangWatch.cpuTimeOf(process).stream())
                .reduce(Duration::plus);
    }

    boolean hasEnded() {
        return runner.isDone();
    }

    @Override
    public Optional<ForkMeasurement> finish(Set<Integer> spoiled) {
        List<BenchmarkResult> results = results().stream()
                .flatMap(result -> result.getBenchmarkResults().stream())
                .toList();
        Optional<ForkRequest.ForkReport> reported = Messages.read(report, ForkRequest.ForkReport.class);
        if (results.isEmpty() || reported.isEmpty()) {
            throw StopException.failed("its fork ended without a result; see jmh.log");
        }
        finished = true;
        return ForkMeasurement.of(job.cell.contest(), results, reported.get(), spoiled);
    }

    /** Waits for its end, and throws {@link StopException} if it has crashed. */
    Collection<RunResult> results() {
        for (HangWatch watch = watch(); ; requireProgress(watch)) {
            try {
                return runner.get(HangWatch.POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                // The fork is asked again, unless it has hung.
            } catch (ExecutionException e) {
                throw crash(causes(e).reduce((outer, inner) -> inner).orElse(e));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(e);
            }
        }
    }

    private StopException crash(Throwable root) {
        if (root instanceof OutOfMemoryError && job.cell.entrant().origin().equals(Origin.THIS_BUILD)) {
            return new StopException(RunInfo.Status.GAVE_UP, "the search outgrows the heap; raise -Xmx", List.of());
        }
        return root instanceof GaveUpException || root instanceof CheckFailure
                ? StopException.of(root)
                : new StopException(
                        RunInfo.Status.FAILED,
                        "its fork crashed: " + root + "; see jmh.log",
                        CheckFailure.framesOf(root).stream()
                                .takeWhile(frame -> !frame.contains("org.openjdk.jmh"))
                                .toList());
    }

    HangWatch watch() {
        return new HangWatch(session.children.clock(), limit, this::cpuTime);
    }

    void requireProgress(HangWatch watch) {
        if (watch.hasHung()) {
            processes.get().forEach(ProcessHandle::destroyForcibly);
            throw StopException.failed("its fork hung for " + limit.toSeconds() + " s; see jmh.log");
        }
    }

    /** JMH hands over a fork's exception as a suppressed one. */
    private static Stream<Throwable> causes(Throwable thrown) {
        return Stream.concat(
                Stream.of(thrown),
                Stream.concat(Stream.ofNullable(thrown.getCause()), Arrays.stream(thrown.getSuppressed()))
                        .flatMap(JmhFork::causes));
    }

    /** Each fork has a log of its own until now, so that rivals' lines do not mix. */
    @Override
    public void close() {
        try {
            if (!runner.isDone()) {
                processes.get().forEach(ProcessHandle::destroyForcibly);
            }
            runner.get(2, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException alreadyRecorded) {
            // Only the log of the fork is still wanted.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (job.round != REHEARSAL) {
            // JMH logs a fork's exception, whose message may quote the input.
            if (finished || !job.cell.contest().isPrivate()) {
                session.writer.keepLog(log);
            }
            session.writer.keepProfiles(profiles, job.cell, job.round);
        }
    }
}
