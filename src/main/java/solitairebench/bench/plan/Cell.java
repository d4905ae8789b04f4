package solitairebench.bench.plan;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solitairebench.bench.child.CellSpec;
import solitairebench.bench.child.Entrant;
import solitairebench.results.CellName;

/**
 * One strategy on one workload in one JVM.
 *
 * @param isExtra whether it repeats a parallel strategy's cell on another number of threads
 * @param positionsVisited in one operation, for a classic strategy
 */
public record Cell(
        PreparedWorkload contest,
        Entrant entrant,
        Jvm jvm,
        int threads,
        boolean isExtra,
        @Nullable Long positionsVisited) {
    public CellSpec assignment(boolean countsSetUp) {
        return contest.assignment(entrant.origin(), entrant.id(), threads, countsSetUp);
    }

    public CellName name() {
        return new CellName(contest.info().name(), entrant.id(), jvm.label(), entrant.side(), isExtra ? threads : 0);
    }

    /** A team is the cells of one strategy on one workload, in whichever build or JVM. */
    public record Team(String workload, String strategy, int extraThreads) {}

    public Team team() {
        return new Team(contest.info().title(), entrant.id(), isExtra ? threads : 0);
    }

    public String title() {
        return name() + " on " + contest.info().title();
    }

    /** Safe in any file system, as every part of it is a checked name. */
    public String fileName() {
        return Stream.of(
                        entrant.puzzle(),
                        contest.info().name(),
                        entrant.id(),
                        isExtra ? "threads-" + threads : "",
                        jvm.label(),
                        entrant.side().label())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("_"));
    }
}
