package solitairebench.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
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
import solitairebench.bench.child.ColdStart;
import solitairebench.bench.child.ForkOrders;
import solitairebench.bench.child.Messages;
import solitairebench.bench.child.Stop;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Effort;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.Plan;
import solitairebench.bench.record.Measured;
import solitairebench.bench.record.RunWriter;
import solitairebench.results.RunInfo;
import solitairebench.strategy.GaveUpException;
import solitairebench.text.BadInputException;
import solitairebench.text.TempFolder;
import solitairebench.verify.CellCheck;
import solitairebench.verify.CheckFailure;

/** The launcher's end of one JMH fork. Its steps throw {@link Stop} if the fork has died or hangs. */
final class JmhFork implements AutoCloseable {
    private final Cell cell;
    private final Iterations iterations;
    private final List<String> addedFlags;
    private final Duration limit;
    private final Path report;
    private final Path log;
    private final RunWriter writer;
    private final ServerSocket door;
    private final FutureTask<Collection<RunResult>> runner;
    private @Nullable Socket line;
    private Optional<ProcessHandle> process = Optional.empty();
    private boolean waiting;

    JmhFork(Session session, Cell cell, Effort effort, int round) {
        Plan plan = session.plan();
        TempFolder scratch = session.children().scratch();
        ColdStart.Survey survey = session.ledger().survey(cell);
        double operationSeconds = survey.operationSeconds();
        this.cell = cell;
        this.iterations = plan.jmh().iterations(effort, cell.contest(), plan.paired(), operationSeconds);
        this.addedFlags = ForkMemory.flagsFor(cell.jvm(), survey.garbageRate());
        // JMH's own timeout only interrupts, which a spinning solver ignores.
        this.limit = CellCheck.TIME_PER_INPUT
                .plusSeconds((long) (10
                        * (session.ledger().firstSeconds(cell)
                                + iterations.seconds(
                                        operationSeconds * plan.jmh().stretch()))))
                .multipliedBy(plan.paired() ? 1 : 3);
        this.report = scratch.newPath("report");
        this.log = scratch.newPath("log");
        this.writer = session.writer();
        try {
            this.door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw BadInputException.of("the loopback interface", e);
        }
        Path orders = scratch.newPath("orders");
        Messages.write(
                orders,
                new ForkOrders(
                        cell.assignment(),
                        iterations.warmUp(),
                        plan.paired() ? door.getLocalPort() : 0,
                        report.toString()));
        List<String> flags = new ArrayList<>(addedFlags);
        flags.addAll(List.of(session.children().lifelineFlag(), "-D" + ForkOrders.PROPERTY + "=" + orders));
        Options options =
                plan.jmh().forOneFork(cell, iterations, plan.paired(), flags, () -> writer.profilerFolder(cell, round));
        this.runner = new FutureTask<>(() -> runJmh(options));
        var thread = new Thread(runner, "jmh " + cell.title());
        thread.setDaemon(true);
        thread.start();
    }

    private Collection<RunResult> runJmh(Options options) throws IOException, RunnerException {
        try (door;
                var stream = new PrintStream(new BufferedOutputStream(Files.newOutputStream(log)), false, UTF_8)) {
            return new Runner(
                            options,
                            OutputFormatFactory.createFormatInstance(
                                    stream, options.verbosity().orElse(VerboseMode.NORMAL)))
                    .run();
        }
    }

    Cell cell() {
        return cell;
    }

    int turns() {
        return iterations.count();
    }

    /** Returns when the fork is waiting to warm up. */
    void connect() {
        talk(() -> {
            door.setSoTimeout(limitMillis());
            line = door.accept();
            line.setTcpNoDelay(true);
            line.setSoTimeout(limitMillis());
            process = ProcessHandle.of(new DataInputStream(line.getInputStream()).readLong());
        });
        await();
    }

    /** Lets the fork go on, without waiting for it. */
    void grant() {
        waiting = false;
        talk(() -> requireNonNull(line).getOutputStream().write(0));
    }

    /** Returns when the fork is waiting again. */
    void await() {
        if (!waiting) {
            talk(() -> new DataInputStream(requireNonNull(line).getInputStream()).readByte());
            waiting = true;
        }
    }

    void takeTurn() {
        grant();
        await();
    }

    Measured finish(int round, int heat) {
        List<BenchmarkResult> results = results().stream()
                .flatMap(result -> result.getBenchmarkResults().stream())
                .toList();
        if (results.isEmpty()) {
            throw Stop.failed("its fork ended without a result; see jmh.log");
        }
        return new Measured(
                round,
                heat,
                addedFlags,
                results,
                Messages.read(report, ForkOrders.Report.class).orElse(null));
    }

    private interface Exchange {
        void run() throws IOException;
    }

    private void talk(Exchange exchange) {
        try {
            exchange.run();
        } catch (SocketTimeoutException e) {
            throw hung();
        } catch (IOException closed) {
            results();
            throw Stop.failed("its fork ended in its turn; see jmh.log");
        }
    }

    private Collection<RunResult> results() {
        try {
            return runner.get(limit.toSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw hung();
        } catch (ExecutionException e) {
            Throwable root = causes(e).reduce((outer, inner) -> inner).orElse(e);
            throw root instanceof GaveUpException
                    ? Stop.of(root)
                    : new Stop(
                            RunInfo.Status.FAILED,
                            "its fork crashed: " + root + "; see jmh.log",
                            CheckFailure.framesOf(root).stream()
                                    .takeWhile(frame -> !frame.contains("org.openjdk.jmh"))
                                    .toList());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private Stop hung() {
        process.ifPresent(ProcessHandle::destroyForcibly);
        return Stop.failed("its fork hung for " + limit.toSeconds() + " s; see jmh.log");
    }

    private int limitMillis() {
        return (int) Math.min(Integer.MAX_VALUE, limit.toMillis());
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
            runner.get(2, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException alreadyRecorded) {
            // Only its log is still wanted.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        try (OutputStream end = Files.newOutputStream(writer.log(), StandardOpenOption.APPEND)) {
            if (line != null) {
                line.close();
            }
            if (Files.exists(log)) {
                Files.copy(log, end);
            }
        } catch (IOException e) {
            throw BadInputException.of(writer.log(), e);
        }
    }
}
