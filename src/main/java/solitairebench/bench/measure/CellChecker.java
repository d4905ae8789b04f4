package solitairebench.bench.measure;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.bench.child.CheckContract;
import solitairebench.bench.child.CheckStrategy;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.Origin;
import solitairebench.bench.plan.Cell;
import solitairebench.results.CellName;
import solitairebench.results.Side;
import solitairebench.verify.Checkpoint;

/**
 * Checks every cell before it is timed. Code that this build's tests may not have seen gets the whole suite as well,
 * unless it is only the old side that new code is set against.
 */
public record CellChecker(Session session) {
    public void run() {
        Map<List<Object>, List<Cell>> byStrategy = session.plan.cells().stream()
                .collect(Collectors.groupingBy(
                        cell -> List.of(cell.entrant(), cell.jvm()), LinkedHashMap::new, Collectors.toList()));
        session.sideBySide(
                "checking the answers",
                Stream.concat(
                        session.archives.rehearsals(session),
                        byStrategy.values().stream()
                                .map(cells -> () -> session.ledger.attempt(cells.get(0), () -> check(cells)))));
        Set<Entrant> seen = new HashSet<>();
        session.sideBySide(
                "running the correctness suite",
                session.ledger.live().stream()
                        .filter(cell -> cell.entrant().origin().kind() != Origin.OriginKind.THIS_BUILD
                                && cell.entrant().side() != Side.OLD)
                        .filter(cell -> seen.add(cell.entrant()))
                        .map(cell -> () -> session.ledger.attempt(cell, () -> runContract(cell))));
    }

    private void check(List<Cell> cells) {
        CheckStrategy.Finding[] findings = session.ask(
                cells.get(0),
                new CheckStrategy(cells.stream().map(session::assignmentOf).toList()));
        for (int i = 0; i < findings.length; i++) {
            if (findings[i] instanceof CheckStrategy.Passed passed) {
                session.ledger.pass(cells.get(i), passed);
            } else if (findings[i] instanceof CheckStrategy.Stopped stopped) {
                session.ledger.stop(cells.get(i), stopped.stop());
            }
        }
    }

    private void runContract(Cell cell) {
        Checkpoint reached = Checkpoint.START;
        while (!reached.finished()) {
            reached = session.ask(cell, new CheckContract(session.assignmentOf(cell), reached));
        }
        if (!reached.unchecked().isEmpty()) {
            session.ledger.note(
                    new CellName("", cell.entrant().id(), "", cell.entrant().side(), 0)
                            + " is too slow for some large inputs of the correctness suite, so these were not checked: "
                            + String.join(", ", reached.unchecked()) + ".");
        }
    }
}
