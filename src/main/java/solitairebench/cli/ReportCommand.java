package solitairebench.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solitairebench.report.Format;
import solitairebench.report.HtmlReport;
import solitairebench.report.Report;
import solitairebench.results.Dataset;
import solitairebench.text.Output;

@Command(
        description = "Rank the results of run folders, or of any JMH CSV, SCSV or JSON files.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solitaire-bench report results/reference --out charts",
            "  solitaire-bench report jmh-result.json --by class --baseline Old --format markdown"
        })
final class ReportCommand implements Commands.Action {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Run folders or JMH result files.")
    List<Path> paths;

    @Option(names = "--out", paramLabel = "DIR", description = "Also write SVG and PNG charts and report.html here.")
    @Nullable
    Path out;

    @Option(
            names = "--by",
            paramLabel = "NAME",
            description = "The implementation: a parameter's name, method or class.")
    @Nullable
    String by;

    @Option(names = "--baseline", paramLabel = "NAME", description = "What ratios refer to (default: the fastest).")
    @Nullable
    String baseline;

    @Mixin
    FormatOption format;

    @Mixin
    DecimalOption decimal;

    @Override
    public int run(InputStream stdin, Output output) {
        var report = new Report(Dataset.read(paths, decimal.mark), by, baseline);
        output.print(report.render(format.format));
        output.flush();
        if (format.format == Format.CSV || format.format == Format.JSON) {
            report.notes().forEach(note -> output.tell("note: " + note));
            report.warnings().forEach(output::warn);
        }
        if (out != null) {
            writePage(report, out, output);
        }
        return Exit.OK;
    }

    static void writePage(Report report, Path folder, Output output) {
        HtmlReport.write(report, folder).forEach(output::warn);
        output.tell("Wrote " + folder.resolve(HtmlReport.PAGE));
    }
}
