package solitairebench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import solitairebench.results.RunInfo;
import solitairebench.text.BadInputException;

/** Starts {@link Probe} JVMs and reads their replies. */
final class Probes {
    /** The probe's own watchdog fires long before this. */
    private static final Duration TIME_LIMIT = Duration.ofMinutes(5);

    private final List<String> jvmFlags;
    private final Path replyFile;
    private final Path log;

    Probes(List<String> jvmFlags, Path scratch, Path log) {
        this.jvmFlags = jvmFlags;
        this.replyFile = scratch.resolve("reply");
        this.log = log;
    }

    void checkContract(Cell cell) {
        run(Probe.Task.CONTRACT, cell);
    }

    void check(Cell cell) {
        run(Probe.Task.CHECK, cell).ifPresent(reply -> cell.set(RunInfo.Status.MEASURED, reply.get(1)));
    }

    void timeFromCold(Cell cell) {
        run(Probe.Task.COLD, cell).ifPresent(reply -> {
            List<RunInfo.ColdPoint> curve = reply.stream()
                    .skip(2)
                    .map(line -> line.split(" ", 2))
                    .map(point -> new RunInfo.ColdPoint(Long.parseLong(point[0]), Long.parseLong(point[1]) / 1e9))
                    .toList();
            String[] bytes = reply.get(1).split(" ", 2);
            cell.addCold(curve, Long.parseLong(bytes[0]), Long.parseLong(bytes[1]));
        });
    }

    /** The reply's lines if all went well. Otherwise the cell is marked. */
    private Optional<List<String>> run(Probe.Task task, Cell cell) {
        try {
            Files.deleteIfExists(replyFile);
            Process child = new ProcessBuilder(command(task, cell))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                    .start();
            child.getOutputStream().close();
            if (!child.waitFor(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
                child.destroyForcibly().waitFor();
                cell.set(RunInfo.Status.FAILED, "hung for " + TIME_LIMIT.toSeconds() + " s");
                return Optional.empty();
            }
            if (!Files.exists(replyFile)) {
                cell.set(
                        RunInfo.Status.FAILED, "its JVM crashed with exit code " + child.exitValue() + "; see jmh.log");
                return Optional.empty();
            }
            List<String> reply = Files.readAllLines(replyFile);
            RunInfo.Status status = RunInfo.Status.valueOf(reply.get(0));
            if (status != RunInfo.Status.MEASURED) {
                cell.set(status, reply.get(1));
                return Optional.empty();
            }
            return Optional.of(reply);
        } catch (IOException e) {
            throw BadInputException.of(replyFile, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private List<String> command(Probe.Task task, Cell cell) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmFlags);
        // Otherwise a full collection leaves some garbage in place, and it would count as retained.
        command.add("-XX:MarkSweepDeadRatio=0");
        command.addAll(cell.childFlags());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Probe.class.getName()));
        command.addAll(List.of(replyFile.toString(), task.name(), cell.workload.puzzle(), cell.strategy));
        command.addAll(List.of(Integer.toString(cell.effort().coldMillis()), Integer.toString(cell.hardestOperation)));
        return command;
    }
}
