package solitairebench.bench;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.ProfilersFailedException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
import solitairebench.results.RunInfo;
import solitairebench.strategy.GaveUpException;
import solitairebench.text.BadInputException;

/** Runs JMH a fork at a time, so that forks can go in rounds and one failure loses nothing else. */
final class JmhForks {
    /** Room for each iteration to end on a slow operation. */
    private static final Duration GRACE = Duration.ofMinutes(3);

    private final JmhSettings settings;
    private final Path log;

    JmhForks(JmhSettings settings, Path log) {
        this.settings = settings;
        this.log = log;
    }

    void runOne(Cell cell) {
        // JMH's own timeout only interrupts, which a spinning solver ignores.
        Duration limit = settings.forkTime(cell).multipliedBy(10).plus(GRACE);
        CompletableFuture<Void> killer = CompletableFuture.runAsync(
                JmhForks::killChildren, CompletableFuture.delayedExecutor(limit.toSeconds(), TimeUnit.SECONDS));
        Options options = settings.forOneFork(cell);
        try (var stream = new PrintStream(new FileOutputStream(log.toFile(), true), true, StandardCharsets.UTF_8)) {
            VerboseMode verbosity = options.verbosity().orElse(VerboseMode.NORMAL);
            cell.addForks(new Runner(options, OutputFormatFactory.createFormatInstance(stream, verbosity)).run());
        } catch (ProfilersFailedException e) {
            throw new BadInputException("JMH options: "
                    + causes(e).reduce((outer, inner) -> inner).orElse(e).getMessage());
        } catch (RunnerException e) {
            Throwable root = causes(e).reduce((outer, inner) -> inner).orElse(e);
            if (root instanceof GaveUpException) {
                cell.set(RunInfo.Status.GAVE_UP, String.valueOf(root.getMessage()));
            } else {
                String what = killer.isDone() ? "hung for " + limit.toSeconds() + " s" : "crashed: " + root;
                cell.set(RunInfo.Status.FAILED, "its fork " + what + "; see jmh.log");
            }
        } catch (IOException e) {
            throw BadInputException.of(log, e);
        } finally {
            killer.cancel(false);
        }
    }

    static void killChildren() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    /** JMH hands over a fork's exception as a suppressed one. */
    private static Stream<Throwable> causes(Throwable thrown) {
        return Stream.concat(
                Stream.of(thrown),
                Stream.concat(Stream.ofNullable(thrown.getCause()), Arrays.stream(thrown.getSuppressed()))
                        .flatMap(JmhForks::causes));
    }
}
