package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.analysis.Grouping;
import solitairebench.report.Format;
import solitairebench.report.Report;
import solitairebench.report.ReportFolder;
import solitairebench.results.Dataset;
import solitairebench.text.BadInputException;
import solitairebench.text.Output;
import solitairebench.text.Printable;

@Command(
        description = "Rank the results of run folders, or of any JMH files: CSV, SCSV, JSON or text.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench report results/reference --out charts",
            "  solitaire-bench report results/reference --where workload=random --format markdown",
            "  solitaire-bench report jmh-result.json --by class --baseline Old --format markdown"
        })
final class ReportCommand implements Commands.Action {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Run folders, JMH result files, or folders of them.")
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

    @Option(
            names = "--where",
            paramLabel = "NAME=A,B",
            description = "Only results with one of these values of a parameter. Repeatable.")
    List<String> filters = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "NAME", description = "What ratios refer to (default: the fastest).")
    @Nullable
    String baseline;

    @Mixin
    FormatOption format;

    @Mixin
    DecimalOption decimal;

    @Override
    public int run(InputStream stdin, Output output) {
        var grouping = new Grouping(by, pattern == null ? null : compiled(pattern), baseline);
        var report = new Report(filtered(Dataset.read(paths, decimal.mark)), grouping);
        report.print(format.format, output);
        output.flush();
        if (format.format == Format.CSV || format.format == Format.JSON) {
            Stream.concat(report.guess().stream(), report.notes().stream())
                    .forEach(note -> output.tell("note: " + note));
            report.warnings().forEach(output::warn);
        }
        if (out != null) {
            writePage(report, out, output);
        }
        return Exit.OK;
    }

    private Dataset filtered(Dataset all) {
        Dataset left = all;
        for (String filter : filters) {
            String[] parts = filter.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException("--where is NAME=VALUE or NAME=A,B, not " + Printable.quoted(filter));
            }
            left = left.where(parts[0].strip(), parts[1], all);
        }
        if (!filters.isEmpty()
                && left.results().isEmpty()
                && left.runs().stream().allMatch(run -> run.cells().isEmpty())) {
            throw new BadInputException("--where: no result passes all of " + String.join(" and ", filters));
        }
        return left;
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

    static void writePage(Report report, Path folder, Output output) {
        output.flush();
        ReportFolder.write(report, folder).forEach(output::warn);
        output.tell("Wrote " + folder.resolve(ReportFolder.PAGE));
    }
}
