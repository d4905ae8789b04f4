package solitairebench.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that narrows a command to some strategies. */
final class StrategyFilter {
    @Option(
            names = "--strategy",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "ID",
            description = "Only these.")
    List<String> ids = new ArrayList<>();
}
