package solitairebench.bench.plan;

import java.util.NavigableMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.bench.child.Assignment;
import solitairebench.bench.child.Entrant;
import solitairebench.results.CellInfo;

/**
 * One strategy on one workload in one JVM.
 *
 * @param side as in {@link CellInfo}
 */
public record Cell(Contest contest, Entrant entrant, Jvm jvm, String side, int threads) {
    public Assignment assignment() {
        return new Assignment(
                entrant.puzzle(),
                contest.info().name(),
                contest.file().toString(),
                entrant.origin(),
                entrant.id(),
                threads);
    }

    public String title() {
        return CellInfo.name(entrant.id(), jvm.label(), side) + " on "
                + contest.info().title();
    }

    public NavigableMap<String, String> params() {
        return CellInfo.params(contest.info().name(), entrant.id(), jvm.label(), side);
    }

    /** Safe in any file system, as every part of it is a checked name. */
    public String fileName() {
        return Stream.of(entrant.puzzle(), contest.info().name(), entrant.id(), jvm.label(), side)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("_"));
    }
}
