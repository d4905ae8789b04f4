package solitairebench.bench.measure;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import solitairebench.bench.child.ColdStart;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Jvm;
import solitairebench.results.CellInfo;

/**
 * Finds the heap that a cell needs by running {@code solve} in smaller and larger ones. Nothing less direct sees
 * everything: garbage that is live for a moment, static fields, and the room that the collector wants.
 */
public record HeapSearch(Session session) {
    private static final int SMALL_MEBIBYTES = 8;

    public void run() {
        // The slowest go first, so that none is left running alone at the end.
        List<Cell> cells = session.live().stream()
                .filter(cell -> !cell.side().equals(CellInfo.OLD))
                .sorted(Comparator.comparingDouble(
                        cell -> -session.ledger().survey(cell).operationSeconds()))
                .toList();
        Map<Jvm, Cell> fastest = new HashMap<>();
        cells.forEach(cell -> fastest.put(cell.jvm(), cell));
        Map<Jvm, List<String>> archives = new HashMap<>();
        fastest.forEach((jvm, cell) -> archives.put(jvm, new SolveTrials(session, cell, List.of()).archiveClasses()));
        session.sideBySide(
                "finding the heap", cells, cell -> search(cell, Objects.requireNonNull(archives.get(cell.jvm()))));
    }

    private void search(Cell cell, List<String> archive) {
        var trials = new SolveTrials(session, cell, archive);
        // A solver that fits its memo to the heap keeps far more than it needs, and each step down would be slow.
        int guess = trials.areLong() && trials.workIn(SMALL_MEBIBYTES) ? 0 : guessMebibytes(cell);
        HeapLadder.find(guess, (int) (cell.jvm().facts().maxHeapBytes() >> 19), trials::workIn)
                .ifPresent(mebibytes -> session.ledger().setHeap(cell, (long) mebibytes << 20));
    }

    private int guessMebibytes(Cell cell) {
        ColdStart.Survey survey = session.ledger().survey(cell);
        long retained = Objects.requireNonNullElse(survey.retainedBytes(), 0L);
        long discarded = Objects.requireNonNullElse(survey.discardedBytes(), 0L);
        return (int) ((retained + Math.min(retained, discarded) / 2) >> 20);
    }
}
