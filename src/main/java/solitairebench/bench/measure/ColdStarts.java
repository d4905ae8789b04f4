package solitairebench.bench.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import solitairebench.bench.child.ColdStart;
import solitairebench.bench.plan.Cell;
import solitairebench.bench.plan.Contest;
import solitairebench.bench.plan.Jvm;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;

/** Times new JVMs. A workload's rivals start one straight after another, in a new order each round. */
public record ColdStarts(Session session) {
    private static final int STARTS = 3;

    public void run() {
        for (Contest contest : session.plan().contests()) {
            for (int round = 0; round < contest.effort().coldJvms(); round++) {
                for (Cell cell : Session.shuffled(session.live(contest))) {
                    session.progress().show("cold starts: " + cell.title());
                    var task = new ColdStart(
                            cell.assignment(), contest.effort().coldTime(), contest.hardest(), round == 0);
                    session.attempt(cell, () -> session.ledger().addCold(cell, session.ask(cell, task)));
                }
            }
        }
        session.plan().jvms().forEach(this::timeStart);
    }

    /**
     * The cold curves begin in a running JVM, so what comes before them is timed here: solve, with nothing to solve.
     */
    private void timeStart(Jvm jvm) {
        Path nothing = session.children().scratch().newPath("nothing");
        try {
            Files.writeString(nothing, "0\n");
        } catch (IOException e) {
            throw BadInputException.of(nothing, e);
        }
        List<String> solve = List.of(
                session.plan().request().commandLine().getName(),
                "solve",
                Suite.NAMES.get(0),
                "--threads=1",
                nothing.toString());
        double[] seconds = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            long start = System.nanoTime();
            if (!session.children().succeeds(jvm, jvm.flagsWithoutHeap(), solve, Duration.ofMinutes(1))) {
                return;
            }
            seconds[i] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        session.ledger().setStart(jvm, seconds[STARTS / 2]);
    }
}
