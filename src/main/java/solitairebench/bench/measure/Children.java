package solitairebench.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import solitairebench.bench.child.LauncherWatch;
import solitairebench.bench.child.Probe;
import solitairebench.bench.child.StopException;
import solitairebench.bench.child.Task;
import solitairebench.bench.plan.Jvm;
import solitairebench.bench.plan.Prober;
import solitairebench.bench.plan.Secrets;
import solitairebench.bench.schedule.Clock;
import solitairebench.results.JvmFlags;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;
import solitairebench.text.Messages;
import solitairebench.text.TempFolder;

/** Starts a run's child JVMs, and sees to it that neither they nor their files outlive it. */
public final class Children implements Prober, AutoCloseable {
    /** A probe's own watchdog fires long before this. */
    static final Duration PROBE_LIMIT = Duration.ofMinutes(5);

    private static final int MOST_BYTES_QUOTED = 2000;
    private static final long INTERRUPT_GRACE_MILLIS = 300;

    private final Clock clock;
    private final TempFolder scratch;
    private final Path lifeline;
    private final FileChannel lock;
    private final Thread hook = new Thread(this::interrupted);
    private volatile Runnable onInterrupt = () -> {};
    private volatile boolean stopping;

    private Children(Clock clock, TempFolder scratch) throws IOException {
        this.clock = clock;
        this.scratch = scratch;
        this.lifeline = scratch.newPath("lifeline");
        this.lock = FileChannel.open(lifeline, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        lock.lock();
    }

    public static Children start(Clock clock) {
        TempFolder scratch = TempFolder.create();
        try {
            var children = new Children(clock, scratch);
            Runtime.getRuntime().addShutdownHook(children.hook);
            return children;
        } catch (IOException e) {
            throw BadInputException.of(scratch.path(), e);
        }
    }

    @Override
    public TempFolder scratch() {
        return scratch;
    }

    Clock clock() {
        return clock;
    }

    public void onInterrupt(Runnable action) {
        onInterrupt = action;
    }

    String lifelineFlag() {
        parkIfStopping();
        return "-D" + LauncherWatch.PROPERTY + "=" + lifeline;
    }

    @Override
    public <R extends Serializable> R ask(Path java, List<String> flags, Task<R> task) {
        return ask(command(java, flags), task, PROBE_LIMIT, scratch.newPath("printed"));
    }

    @Override
    public <R extends Serializable> R askInOwnHeap(List<String> flags, Task<R> task) {
        ProcessBuilder child = command(Path.of(System.getProperty("java.home"), "bin", "java"), flags);
        dropHeapSizes(child);
        return ask(child, task, PROBE_LIMIT, scratch.newPath("printed"));
    }

    /** The user's sizes are meant for another JVM, and would clash with those that this child is given. */
    public static void dropHeapSizes(ProcessBuilder child) {
        Secrets.VARIABLES.forEach(
                name -> child.environment().computeIfPresent(name, (same, flags) -> JvmFlags.withoutHeapSizes(flags)));
    }

    /** Does a task in one of the run's JVMs. What that prints goes to a new file, {@code log}. */
    <R extends Serializable> R ask(Jvm jvm, List<String> flags, Task<R> task, Duration limit, Path log) {
        return ask(
                exactly(
                        jvm,
                        Stream.concat(flags.stream(), task.jvmFlags().stream()).toList()),
                task,
                limit,
                log);
    }

    @SuppressWarnings("unchecked") // What is no problem is what the task returned.
    private <R extends Serializable> R ask(ProcessBuilder child, Task<R> task, Duration limit, Path log) {
        Path request = scratch.newPath("request");
        Path reply = scratch.newPath("reply");
        Messages.write(request, task);
        child.command().addAll(List.of(Probe.class.getName(), request.toString(), reply.toString()));
        int exit = run(child.redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile())), limit)
                .orElseThrow(() -> StopException.failed("hung for " + limit.toSeconds() + " s"));
        Object answer = Messages.read(reply, Object.class)
                .orElseThrow(() -> new StopException(
                        RunInfo.Status.FAILED,
                        "its JVM ended with exit code " + exit + " before it had answered",
                        lastLines(log)));
        if (answer instanceof RuntimeException problem) {
            throw problem;
        }
        return (R) answer;
    }

    /** Whether a main class ends with exit code 0. */
    boolean succeeds(Jvm jvm, List<String> mainAndArguments) {
        ProcessBuilder child = exactly(jvm, jvm.flagsWithoutHeap()).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        child.command().addAll(mainAndArguments);
        return run(child, PROBE_LIMIT).orElse(1) == 0;
    }

    /** The flags already hold the environment's, which must not come again and override the task's. */
    private ProcessBuilder exactly(Jvm jvm, List<String> flags) {
        ProcessBuilder child = command(jvm.java(), flags);
        child.environment().keySet().removeAll(Secrets.VARIABLES);
        return child;
    }

    private ProcessBuilder command(Path java, List<String> flags) {
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(flags);
        command.addAll(List.of(lifelineFlag(), "-cp", System.getProperty("java.class.path")));
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    /** The exit code, or empty if it hung. */
    private OptionalInt run(ProcessBuilder command, Duration limit) {
        try {
            Process child = command.start();
            child.getOutputStream().close();
            var watch = new HangWatch(clock, limit, () -> HangWatch.cpuTimeOf(child.toHandle()));
            while (!child.waitFor(HangWatch.POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (watch.hasHung()) {
                    child.destroyForcibly().waitFor();
                    return OptionalInt.empty();
                }
            }
            return OptionalInt.of(child.exitValue());
        } catch (IOException e) {
            throw BadInputException.of(command.command().get(0), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static List<String> lastLines(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(Math.max(0, Files.size(file) - MOST_BYTES_QUOTED));
            return new String(stream.readNBytes(MOST_BYTES_QUOTED), UTF_8)
                    .lines()
                    .map(Secrets::withoutEcho)
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    private static void killAll() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    /** Ctrl-C reaches a child first. Waiting a moment keeps its death from being recorded as a crash. */
    public void ruleOutInterrupt() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(INTERRUPT_GRACE_MILLIS));
        parkIfStopping();
    }

    /** Once the run is interrupted, its other threads have nothing more to do or to say. */
    private void parkIfStopping() {
        while (stopping) {
            LockSupport.park();
        }
    }

    private void interrupted() {
        stopping = true;
        killAll();
        onInterrupt.run();
        scratch.close();
    }

    @Override
    public void close() {
        parkIfStopping();
        Runtime.getRuntime().removeShutdownHook(hook);
        try (scratch;
                lock) {
            killAll();
        } catch (IOException e) {
            throw BadInputException.of(lifeline, e);
        }
    }
}
