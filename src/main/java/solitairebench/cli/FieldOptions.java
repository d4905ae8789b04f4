package solitairebench.cli;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which strategies of which search a command is about, and how it prints what it finds. */
final class FieldOptions {
    @Option(
            names = "--puzzle",
            paramLabel = "P",
            description = "Only this: patience, pebble or, for choose, the class of a recurrence.")
    String puzzle = "";

    @Mixin
    StrategyOption strategies = new StrategyOption();

    @Mixin
    StyleOptions styles;
}
