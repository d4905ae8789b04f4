package solitairebench.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.analysis.Grouping;
import solitairebench.report.Report;
import solitairebench.report.ReportFolder;
import solitairebench.report.document.Style;
import solitairebench.results.Dataset;
import solitairebench.results.RunFolder;
import solitairebench.results.RunInfo;
import solitairebench.results.jmh.Datasets;
import solitairebench.suite.Suite;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Printable;

@Command(
        name = "report",
        description = "Rank the results of run folders, or of any JMH files.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench report results/reference --out charts",
            "  solitaire-bench report results/reference --strategy classic",
            "  solitaire-bench report jmh-result.json --by class --format markdown"
        })
final class ReportCommand implements Commands.Action {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "Run folders, JMH result files, or folders of them; - reads standard input.")
    List<Path> paths;

    @Option(names = "--out", paramLabel = "DIR", description = "Also write report.html, summary.csv and charts here.")
    @Nullable
    Path out;

    @Option(
            names = "--by",
            paramLabel = "NAME",
            description = "The implementation: a parameter's name, method, class or file.")
    @Nullable
    String by;

    @Option(
            names = "--pattern",
            paramLabel = "REGEX",
            description = "Its first group picks the implementation out of Class.method.")
    @Nullable
    String pattern;

    @Mixin
    StrategyOption strategies;

    @Option(names = "--baseline", paramLabel = "NAME", description = "What ratios refer to (default: the fastest).")
    @Nullable
    String baseline;

    @Mixin
    ReadOptions reading;

    @Override
    public int run(InputStream stdin, Output output) {
        Style style = reading.styles.applyTo(output);
        if (out != null) {
            requireFreeToWrite(out);
        }
        var grouping = new Grouping(by, pattern == null ? null : compiled(pattern), baseline);
        Dataset all = Datasets.read(paths, reading.mark, stdin);
        if (all.runs().isEmpty() && all.measured().isEmpty()) {
            throw new BadInputException(
                    paths.get(0) + ": a JMH log that never reached its table of results, as a benchmark "
                            + all.results().get(0).outcome().words());
        }
        List<String> ids = Suite.select(strategies.ids, all.values(RunInfo.STRATEGY_PARAM).stream());
        Dataset shown = reading.filtered(List.of(all))
                .get(0)
                .keeping(result -> ids.isEmpty() || ids.contains(result.param(RunInfo.STRATEGY_PARAM)));
        if (shown.results().isEmpty()) {
            throw new BadInputException("no result passes both --where and --strategy");
        }
        var report = new Report(shown, grouping, Glossaries.builtIn());
        report.print(style, false, output);
        if (out != null) {
            output.tell("Wrote " + writePage(report, out, output));
        }
        return Exit.of(isEmpty(report, output), false);
    }

    /** A report of nothing must not pass for a result. */
    static boolean isEmpty(Report report, Output output) {
        if (!report.hasScores()) {
            output.flush();
            output.error("nothing was measured"
                    + (report.wasTooBusy()
                            ? ": the machine was too busy for any turn to count; run again when it is idle"
                            : ""));
        }
        return !report.hasScores();
    }

    /** A run's summary.csv and its page may be all that is read of it, so they must stay its own, and whole. */
    private void requireFreeToWrite(Path folder) {
        if (!new RunFolder(folder).hasInfo()) {
            return;
        }
        try {
            if (paths.size() > 1
                    || !Files.isDirectory(paths.get(0))
                    || !Files.isSameFile(paths.get(0), folder)
                    || !reading.filters.isEmpty()
                    || !strategies.ids.isEmpty()) {
                throw new BadInputException(
                        folder + ": is a run folder, which takes only its own whole report; choose another --out");
            }
        } catch (IOException e) {
            throw BadInputException.of(folder, e);
        }
    }

    private static Pattern compiled(String regex) {
        try {
            Pattern compiled = Pattern.compile(regex);
            if (compiled.matcher("").groupCount() == 0) {
                throw new BadInputException(
                        "--pattern needs a group in parentheses around the implementation, such as (Old|New)");
            }
            return compiled;
        } catch (PatternSyntaxException e) {
            throw new BadInputException("--pattern " + Printable.quoted(regex) + ": " + e.getDescription());
        }
    }

    static Path writePage(Report report, Path folder, Output output) {
        output.flush();
        ReportFolder.write(report, folder).forEach(output::warn);
        return folder.resolve(RunFolder.PAGE);
    }
}
