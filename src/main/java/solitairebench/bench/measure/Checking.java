package solitairebench.bench.measure;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import solitairebench.bench.child.CheckCell;
import solitairebench.bench.child.CheckContract;
import solitairebench.bench.child.Entrant;
import solitairebench.bench.child.Origin;
import solitairebench.bench.plan.Cell;
import solitairebench.results.CellInfo;
import solitairebench.verify.Checkpoint;

/** Checks every cell before it is timed. Code that this build's tests have not seen gets the whole suite as well. */
public record Checking(Session session) {
    public void run() {
        List<Cell> firsts = onePerStrategy(session.live());
        session.sideBySide(
                "checking",
                session.live(),
                cell -> session.ledger()
                        .addDetail(cell, session.ask(cell, new CheckCell(cell.assignment(), firsts.contains(cell)))));
        List<Cell> untested = onePerStrategy(session.live()).stream()
                .filter(cell -> cell.entrant().origin().kind() != Origin.Kind.THIS_BUILD
                        || !cell.side().isEmpty())
                .toList();
        session.sideBySide("running the correctness suite", untested, this::runContract);
    }

    private static List<Cell> onePerStrategy(List<Cell> cells) {
        Set<Entrant> seen = new HashSet<>();
        return cells.stream().filter(cell -> seen.add(cell.entrant())).toList();
    }

    private void runContract(Cell cell) {
        Checkpoint reached = Checkpoint.START;
        while (!reached.finished()) {
            reached = session.ask(cell, new CheckContract(cell.assignment(), reached));
        }
        if (!reached.unchecked().isEmpty()) {
            session.ledger()
                    .note(CellInfo.name(cell.entrant().id(), "", cell.side())
                            + " is too slow for some large inputs of the correctness suite, so these were not checked: "
                            + String.join(", ", reached.unchecked()) + ".");
        }
    }
}
