package solitairebench.bench.measure;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import solitairebench.bench.child.Phase;
import solitairebench.bench.child.StopException;
import solitairebench.bench.child.WarmUp;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Iterations;
import solitairebench.bench.plan.Jvm;
import solitairebench.bench.plan.Preset;

/**
 * Spares each child JVM the loading of the harness's classes, which is a third of its boot. The archive comes from a
 * fork that runs no strategy, so every cold start still loads its own classes.
 */
final class ClassArchives {
    private static final Iterations BRIEFLY = new Iterations(
            new WarmUp(Duration.ofMillis(1), Duration.ZERO, Duration.ZERO),
            1,
            Duration.ofMillis(1),
            1,
            Duration.ofMillis(1));

    private final Map<Jvm, Path> files = new ConcurrentHashMap<>();

    /** A job for each JVM, unless the run is too short to repay it. */
    Stream<Runnable> rehearsals(Session session) {
        Map<Jvm, Cell> cells = new HashMap<>();
        if (session.plan.paired() && session.plan.request().preset() != Preset.SMOKE) {
            session.plan.cells().forEach(cell -> cells.putIfAbsent(cell.jvm(), cell));
        }
        return cells.values().stream().map(cell -> () -> rehearse(session, cell));
    }

    private void rehearse(Session session, Cell cell) {
        Path file = session.children.scratch().newPath("classes");
        List<String> flags = List.of("-XX:ArchiveClassesAtExit=" + file);
        var job = new JmhFork.Job(cell, session.assignmentOf(cell).idle(), BRIEFLY, JmhFork.REHEARSAL, flags);
        try (var fork = new PairedJmhFork(session, job)) {
            Phase phase;
            do {
                phase = fork.await();
                fork.proceed();
            } while (phase != Phase.END);
            if (fork.finish(Set.of()).isPresent() && Files.exists(file)) {
                files.put(cell.jvm(), file);
            }
        } catch (StopException cannotArchive) {
            // Without an archive, the forks merely boot more slowly.
        }
    }

    List<String> flagsFor(Jvm jvm) {
        return files.containsKey(jvm) ? List.of("-XX:SharedArchiveFile=" + files.get(jvm)) : List.of();
    }
}
