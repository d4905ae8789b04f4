package solitairebench.bench.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import solitairebench.bench.child.ColdStart;
import solitairebench.bench.child.Origin;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Contest;
import solitairebench.results.CellInfo;
import solitairebench.text.BadInputException;

/**
 * Finds the heap that a cell needs by running {@code solve} in smaller and larger ones. Nothing less direct sees
 * everything: garbage that is live for a moment, static fields, and the room that the collector wants.
 */
public record HeapSearch(Session session) {
    private static final double SAMPLE_SECONDS = 0.05;

    /** These runs are too short for the optimising compiler to repay its time. */
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    public void run() {
        // The slowest go first, so that none is left running alone at the end.
        List<Cell> cells = session.live().stream()
                .filter(cell -> !cell.side().equals(CellInfo.OLD))
                .sorted(Comparator.comparingDouble(
                        cell -> -session.ledger().survey(cell).operationSeconds()))
                .toList();
        session.sideBySide("finding the heap", cells, this::search);
    }

    private void search(Cell cell) {
        ColdStart.Survey survey = session.ledger().survey(cell);
        Contest contest = cell.contest();
        int operations = (int) Math.min(contest.info().operations(), SAMPLE_SECONDS / survey.operationSeconds());
        List<String> solve = solveCommand(cell, operations);
        Duration limit =
                Duration.ofMillis((long) (5000 + 8000 * (session.ledger().firstSeconds(cell) + SAMPLE_SECONDS)));
        long retained = Objects.requireNonNullElse(survey.retainedBytes(), 0L);
        long guess = retained + Math.min(retained, Objects.requireNonNullElse(survey.discardedBytes(), 0L)) / 2;
        IntPredicate works = mebibytes -> session.children()
                .succeeds(
                        cell.jvm(),
                        Stream.concat(
                                        cell.jvm().flagsWithoutHeap().stream(),
                                        Stream.of(QUICK_START, "-Xmx" + mebibytes + "m"))
                                .toList(),
                        solve,
                        limit);
        HeapLadder.find((int) (guess >> 20), (int) (cell.jvm().facts().maxHeapBytes() >> 19), works)
                .ifPresent(mebibytes -> session.ledger().setHeap(cell, (long) mebibytes << 20));
    }

    private List<String> solveCommand(Cell cell, int operations) {
        Path sample = session.children().scratch().newPath("sample");
        try {
            Files.writeString(sample, cell.contest().sample().apply(operations));
        } catch (IOException e) {
            throw BadInputException.of(sample, e);
        }
        List<String> command = new ArrayList<>(List.of(
                session.plan().request().commandLine().getName(),
                "solve",
                cell.entrant().puzzle(),
                sample.toString(),
                "--strategy=" + cell.entrant().id()));
        command.addAll(cell.contest().solveOptions());
        if (cell.entrant().origin().kind() == Origin.Kind.PLUGIN) {
            command.add("--plugin=" + cell.entrant().origin().path());
        }
        return command;
    }
}
