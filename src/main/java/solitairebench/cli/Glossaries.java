package solitairebench.cli;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import solitairebench.report.runs.Glossary;
import solitairebench.search.Classic;
import solitairebench.strategy.Puzzle;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;

/** Tells a report what it should know of this suite. */
public final class Glossaries {
    private Glossaries() {}

    public static Glossary builtIn() {
        return new Glossary(
                Suite.all().stream()
                        .map(Suite::puzzle)
                        .collect(Collectors.toMap(
                                Puzzle::name,
                                puzzle -> new Glossary.PuzzleTerms(
                                        puzzle.about().title(), puzzle.about().rules()))),
                Stream.concat(
                                Suite.classic().stream(),
                                Suite.all().stream().flatMap(suite -> suite.catalogue().ids().stream()))
                        .distinct()
                        .toList(),
                Suite.classic(),
                Classic.BOTTOM_UP,
                Suite.all().stream()
                        .flatMap(suite -> suite.puzzle().workloads().stream().map(Workload::name))
                        .collect(Collectors.toSet()));
    }
}
