package solitairebench.cli;

import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import solitairebench.report.document.Format;
import solitairebench.report.document.Section;
import solitairebench.report.document.Style;
import solitairebench.report.document.Table;
import solitairebench.search.Classic;
import solitairebench.strategy.Strategy;
import solitairebench.strategy.Workload;
import solitairebench.strategy.WorkloadRole;
import solitairebench.suite.Suite;
import solitairebench.text.Output;

@Command(
        name = "list",
        description = "List the strategies and the workloads.",
        footerHeading = "%nExample:%n",
        footer = "  solitaire-bench list --plugin Mine.java")
final class ListCommand implements Commands.Action {
    @Mixin
    PluginOption plugins;

    @Mixin
    RecurrenceOption recurrence;

    @Option(names = "--wide", description = StyleOptions.WIDE)
    boolean wide;

    @Override
    public int run(InputStream stdin, Output output) {
        var style = new Style(Format.TEXT, wide);
        return plugins.run(recurrence.files(), output, suites -> {
            output.print(style.render(suites.stream()
                    .collect(Collectors.groupingBy(
                            suite -> suite.puzzle().name(), LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .flatMap(same -> sections(same.get(0), same))
                    .toList()));
            return false;
        });
    }

    private static <I> Stream<Section> sections(Suite<I> suite, List<Suite<?>> withPlugins) {
        Table strategies = Table.of(withPlugins.stream()
                        .<Strategy<?>>flatMap(one -> one.catalogue().strategies().stream())
                        .toList())
                .text("Strategy", Strategy::id)
                .text("Kind", strategy -> strategy instanceof Classic ? "classic" : "")
                .text("Idea", Strategy::description)
                .build();
        Table workloads = Table.of(suite.puzzle().workloads())
                .text("Workload", Workload::name)
                .text("Presets", workload -> workload.is(WorkloadRole.SCALE_ONLY) ? "full" : "all")
                .text("Group", workload -> workload.is(WorkloadRole.CROSSOVER) ? Suite.CROSSOVER : "")
                .text("Inputs", Workload::description)
                .build();
        return Stream.of(
                new Section(
                        suite.puzzle().name(),
                        List.of(suite.puzzle().about().title() + ". "
                                + suite.puzzle().about().rules()),
                        strategies,
                        List.of()),
                Section.of(workloads));
    }
}
