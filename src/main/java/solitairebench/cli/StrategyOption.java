package solitairebench.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --strategy} option, of every command that has one. */
final class StrategyOption {

    @Option(
            names = "--strategy",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "ID",
            description = "Only these, as list names them; classic stands for the classic five. solve takes one.")
    List<String> ids = new ArrayList<>();
}
