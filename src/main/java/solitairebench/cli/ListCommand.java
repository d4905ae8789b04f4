package solitairebench.cli;

import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import solitairebench.report.Section;
import solitairebench.report.Table;
import solitairebench.report.Terminal;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.text.Output;

@Command(
        description = "List the strategies and the workloads.",
        footerHeading = "%nExample:%n",
        footer = "  solitaire-bench list --plugin Mine.java")
final class ListCommand implements Commands.Action {
    @Mixin
    PluginOption plugins;

    @Override
    public int run(InputStream stdin, Output output) {
        return plugins.run(Suite.all(), output, suites -> {
            output.print(Terminal.render(
                    suites.stream().flatMap(suite -> sections(suite)).toList()));
            return false;
        });
    }

    private static <I> Stream<Section> sections(Suite<I> suite) {
        Table strategies = Table.of(suite.catalogue().strategies())
                .text("Strategy", Strategy::id)
                .text("Idea", Strategy::description)
                .build();
        Table workloads = Table.of(suite.puzzle().workloads())
                .text("Workload", Workload::name)
                .text("Presets", workload -> workload.scaleOnly() ? "full" : "all")
                .text("Inputs", Workload::description)
                .build();
        return Stream.of(new Section(suite.puzzle().name(), List.of(), strategies, List.of()), Section.of(workloads));
    }
}
