package solitairebench.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
import solitairebench.bench.child.Assignment;
import solitairebench.bench.child.ForkOrders;
import solitairebench.bench.child.Messages;
import solitairebench.bench.child.Stop;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.Measured;
import solitairebench.bench.schedule.Lab;
import solitairebench.results.RunInfo;
import solitairebench.strategy.GaveUpException;
import solitairebench.text.BadInputException;
import solitairebench.text.TempFolder;
import solitairebench.verify.CellCheck;
import solitairebench.verify.CheckFailure;

/** The launcher's end of one JMH fork. */
final class JmhFork implements Lab.Fork {
    /** The round of a fork that measures nothing, and so is left out of the run's log. */
    static final int REHEARSAL = 0;

    private final Session session;
    private final Cell cell;
    private final Duration limit;
    private final Path report;
    private final Path log;
    private final Path profiles;
    private final int round;
    private final ServerSocket door;
    private final FutureTask<Collection<RunResult>> runner;
    private @Nullable Socket line;
    private @Nullable ProcessHandle process;
    private boolean waiting;

    JmhFork(Session session, Cell cell, Assignment assignment, Iterations iterations, int round, List<String> flags) {
        Plan plan = session.plan;
        TempFolder scratch = session.children.scratch();
        this.session = session;
        this.cell = cell;
        // JMH's own timeout only interrupts, which a spinning solver ignores.
        double seconds = iterations.seconds(
                session.ledger.operationSeconds(cell) * plan.jmh().stretch());
        this.limit = CellCheck.TIME_PER_INPUT.plusSeconds((long) (10 * seconds)).multipliedBy(plan.paired() ? 1 : 3);
        this.report = scratch.newPath("report");
        this.log = scratch.newPath("log");
        // JMH's jfr profiler writes nothing to a path with a space, which a run folder may well have.
        this.profiles = scratch.newPath("profiles");
        this.round = round;
        try {
            this.door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw BadInputException.of("the loopback interface", e);
        }
        Path orders = scratch.newPath("orders");
        Messages.write(
                orders,
                new ForkOrders(
                        assignment,
                        iterations.warmUp(),
                        session.ledger.survey(cell).isEmpty(),
                        plan.paired() ? door.getLocalPort() : 0,
                        report.toString()));
        List<String> own = List.of(session.children.lifelineFlag(), "-D" + ForkOrders.PROPERTY + "=" + orders);
        Options options = plan.jmh()
                .forOneFork(
                        cell,
                        iterations,
                        Stream.of(flags, ForkOrders.JVM_FLAGS, own)
                                .flatMap(List::stream)
                                .toList(),
                        profiles,
                        scratch);
        this.runner = new FutureTask<>(() -> runJmh(options));
        var thread = new Thread(runner, "jmh " + cell.title());
        thread.setDaemon(true);
        thread.start();
    }

    private Collection<RunResult> runJmh(Options options) throws IOException, RunnerException {
        Files.createDirectory(profiles);
        try (door;
                var stream = new PrintStream(new BufferedOutputStream(Files.newOutputStream(log)), false, UTF_8)) {
            VerboseMode verbosity = options.verbosity().orElse(VerboseMode.NORMAL);
            return new Runner(options, OutputFormatFactory.createFormatInstance(stream, verbosity)).run();
        }
    }

    @Override
    public void proceed() {
        waiting = false;
        talk(() -> requireNonNull(line).getOutputStream().write(0));
    }

    @Override
    public void await() {
        if (line == null) {
            talk(() -> {
                door.setSoTimeout(HangWatch.POLL_MILLIS);
                line = door.accept();
                line.setTcpNoDelay(true);
                process = ProcessHandle.of(new DataInputStream(line.getInputStream()).readLong())
                        .orElse(null);
                line.setSoTimeout(HangWatch.POLL_MILLIS);
            });
        }
        if (!waiting) {
            talk(() -> new DataInputStream(requireNonNull(line).getInputStream()).readByte());
            waiting = true;
        }
    }

    /** A fork that runs alone does not say who it is. */
    private Stream<ProcessHandle> processes() {
        return session.plan.paired()
                ? Stream.ofNullable(process)
                : ProcessHandle.current().children();
    }

    @Override
    public Duration cpuTime() {
        return processes().map(HangWatch::cpuTimeOf).reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public Optional<Measured> finish(Set<Integer> spoiled) {
        List<BenchmarkResult> results = results().stream()
                .flatMap(result -> result.getBenchmarkResults().stream())
                .toList();
        Optional<ForkOrders.Report> reported = Messages.read(report, ForkOrders.Report.class);
        if (results.isEmpty() || reported.isEmpty()) {
            throw Stop.failed("its fork ended without a result; see jmh.log");
        }
        return Measured.of(results, reported.get(), spoiled);
    }

    private interface Exchange {
        void run() throws IOException;
    }

    private void talk(Exchange exchange) {
        for (HangWatch watch = watch(); ; requireProgress(watch)) {
            try {
                exchange.run();
                return;
            } catch (SocketTimeoutException stillRunning) {
                // It is asked again, unless it has hung.
            } catch (IOException closed) {
                results();
                throw Stop.failed("its fork ended in its turn; see jmh.log");
            }
        }
    }

    private Collection<RunResult> results() {
        for (HangWatch watch = watch(); ; requireProgress(watch)) {
            try {
                return runner.get(HangWatch.POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                // It is asked again, unless it has hung.
            } catch (ExecutionException e) {
                throw crash(causes(e).reduce((outer, inner) -> inner).orElse(e));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(e);
            }
        }
    }

    private static Stop crash(Throwable root) {
        return root instanceof GaveUpException || root instanceof CheckFailure
                ? Stop.of(root)
                : new Stop(
                        RunInfo.Status.FAILED,
                        "its fork crashed: " + root + "; see jmh.log",
                        CheckFailure.framesOf(root).stream()
                                .takeWhile(frame -> !frame.contains("org.openjdk.jmh"))
                                .toList());
    }

    private HangWatch watch() {
        return new HangWatch(session.children.clock(), limit, cell.threads(), this::cpuTime);
    }

    private void requireProgress(HangWatch watch) {
        if (watch.hasHung()) {
            processes().forEach(ProcessHandle::destroyForcibly);
            throw Stop.failed("its fork hung for " + limit.toSeconds() + " s; see jmh.log");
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
                processes().forEach(ProcessHandle::destroyForcibly);
            }
            runner.get(2, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException alreadyRecorded) {
            // Only its log is still wanted.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (round != REHEARSAL) {
            session.writer.keepLog(log);
            session.writer.keepProfiles(profiles, cell, round);
        }
        try {
            if (line != null) {
                line.close();
            }
        } catch (IOException e) {
            throw BadInputException.of("the loopback interface", e);
        }
    }
}
