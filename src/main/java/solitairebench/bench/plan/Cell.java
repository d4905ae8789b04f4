package solitairebench.bench.plan;

import java.util.NavigableMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.bench.child.Assignment;
import solitairebench.bench.child.Entrant;
import solitairebench.results.CellInfo;

/** One strategy on one workload in one JVM. */
public record Cell(Contest contest, Entrant entrant, Jvm jvm, int threads) {
    public Assignment assignment() {
        return new Assignment(
                entrant.puzzle(),
                contest.info().name(),
                contest.file().toString(),
                contest.info().batchSize(),
                contest.answers(),
                contest.hardest(),
                entrant.origin(),
                entrant.id(),
                threads);
    }

    public String title() {
        return CellInfo.name(entrant.id(), jvm.label(), entrant.side()) + " on "
                + contest.info().title();
    }

    public NavigableMap<String, String> params() {
        return CellInfo.params(contest.info().name(), entrant.id(), jvm.label(), entrant.side());
    }

    /** Safe in any file system, as every part of it is a checked name. */
    public String fileName() {
        return Stream.of(
                        entrant.puzzle(),
                        contest.info().name(),
                        entrant.id(),
                        jvm.label(),
                        entrant.side().label())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("_"));
    }
}
