package solitairebench.bench.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solitairebench.bench.child.Origin;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Contest;
import solitairebench.text.BadInputException;

/** Runs {@code solve} on a sample of a cell's inputs, each time in a new JVM. */
final class SolveTrials {
    private static final double SAMPLE_SECONDS = 0.05;

    /** A shorter operation is over before the optimising compiler repays its time. */
    private static final double LONG_SECONDS = 0.5;

    private final Session session;
    private final Cell cell;
    private final List<String> archive;
    private final double operationSeconds;
    private final List<String> command;
    private final Map<Integer, Boolean> outcomes = new HashMap<>();

    /** {@code archive} is what {@link #archiveClasses} gave for this JVM, or empty. */
    SolveTrials(Session session, Cell cell, List<String> archive) {
        this.session = session;
        this.cell = cell;
        this.archive = archive;
        this.operationSeconds = session.ledger().survey(cell).operationSeconds();
        this.command = command();
    }

    boolean areLong() {
        return operationSeconds >= LONG_SECONDS;
    }

    boolean workIn(int mebibytes) {
        return outcomes.computeIfAbsent(mebibytes, size -> succeedsWith("-Xmx" + size + "m"));
    }

    /** Much of a trial is the loading of classes. Returns the flags that spare it, if this JVM can archive them. */
    List<String> archiveClasses() {
        Path file = session.children().scratch().newPath("classes");
        return succeedsWith("-XX:ArchiveClassesAtExit=" + file) && Files.exists(file)
                ? List.of("-XX:SharedArchiveFile=" + file)
                : List.of();
    }

    private boolean succeedsWith(String flag) {
        List<String> flags = new ArrayList<>(archive);
        flags.addAll(cell.jvm().flagsWithoutHeap());
        if (!areLong()) {
            flags.add("-XX:TieredStopAtLevel=1");
        }
        flags.add(flag);
        Duration limit =
                Duration.ofMillis((long) (5000 + 8000 * (session.ledger().firstSeconds(cell) + SAMPLE_SECONDS)));
        return session.children().succeeds(cell.jvm(), flags, command, limit);
    }

    private List<String> command() {
        Contest contest = cell.contest();
        int operations = (int) Math.min(contest.info().operations(), SAMPLE_SECONDS / operationSeconds);
        Path sample = session.children().scratch().newPath("sample");
        try {
            Files.writeString(sample, contest.sample().apply(operations));
        } catch (IOException e) {
            throw BadInputException.of(sample, e);
        }
        List<String> words = new ArrayList<>(List.of(
                session.plan().request().commandLine().getName(),
                "solve",
                cell.entrant().puzzle(),
                sample.toString(),
                "--strategy=" + cell.entrant().id()));
        words.addAll(contest.solveOptions());
        if (cell.entrant().origin().kind() == Origin.Kind.PLUGIN) {
            words.add("--plugin=" + cell.entrant().origin().path());
        }
        return words;
    }
}
