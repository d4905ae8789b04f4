package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.bench.Launcher;
import solitairebench.bench.Preset;
import solitairebench.bench.Request;
import solitairebench.report.Format;
import solitairebench.report.Report;
import solitairebench.results.Dataset;
import solitairebench.strategy.Workload;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;

@Command(
        description = "Check and measure the strategies, and write a run folder with CSV, charts and a report.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench bench",
            "  solitaire-bench bench --puzzle patience --input my-deals.txt",
            "  solitaire-bench bench --strategy sweep --workload hard -- -f 10 -prof stack"
        })
final class BenchCommand implements Commands.Action {
    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "smoke (no evidence), quick (the default; under 5 minutes) or full (under 45).")
    Preset preset = Preset.QUICK;

    @Option(names = "--puzzle", paramLabel = "P", description = "patience or pebble (default: both).")
    @Nullable
    String puzzle;

    @Option(
            names = "--strategy",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "ID",
            description = "Only these.")
    List<String> strategies = new ArrayList<>();

    @Option(
            names = "--workload",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "NAME",
            description = "Only these.")
    List<String> workloads = new ArrayList<>();

    @Option(names = "--input", paramLabel = "FILE", description = "Your own deals or boards, as the workload 'input'.")
    @Nullable
    Path input;

    @Mixin
    ShapeOptions shape;

    @Option(names = "--seed", paramLabel = "S", description = "The seed of the workloads (default: 2005).")
    long seed = Workload.DEFAULT_SEED;

    @Option(names = "--out", paramLabel = "DIR", description = "The run folder (default: results/<timestamp>).")
    @Nullable
    Path out;

    @Mixin
    PluginOption plugins;

    @Parameters(paramLabel = "JMH-OPTION", description = "After --, plain JMH options, which override the preset's.")
    List<String> jmhOptions = new ArrayList<>();

    @Override
    public int run(InputStream stdin, Output output) {
        if (input != null && puzzle == null) {
            throw new BadInputException("--input needs --puzzle patience or --puzzle pebble");
        }
        if (input == null && shape.isGiven()) {
            throw new BadInputException("--piles and --depth describe the deals of --input, which is missing");
        }
        List<Suite<?>> suites = plugins.extend(puzzle == null ? Suite.all() : List.of(shape.suite(puzzle)), output);
        Launcher.Outcome outcome = Launcher.run(
                new Request(preset, suites, strategies, workloads, input, seed, out, plugins.jars, jmhOptions), output);
        var report = new Report(Dataset.read(outcome.folder()), null, null);
        ReportCommand.writePage(report, outcome.folder(), output);
        output.print(report.render(Format.TEXT));
        return plugins.exitCode(outcome.failed());
    }
}
