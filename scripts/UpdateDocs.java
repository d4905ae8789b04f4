import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Timing;
import solitairebench.analysis.Words;
import solitairebench.report.AdviceView;
import solitairebench.report.Markdown;
import solitairebench.report.Section;
import solitairebench.report.Table;
import solitairebench.results.Dataset;
import solitairebench.results.Machine;
import solitairebench.results.RunInfo;
import solitairebench.suite.Suite;

/**
 * Rewrites the figures in the README and the manual from {@code results/reference}. Each block lies between the
 * comments {@code <!-- name -->} and {@code <!-- /name -->}.
 */
@NullMarked
public final class UpdateDocs {
    private static final Path REFERENCE = Path.of("results", "reference");

    private UpdateDocs() {}

    public static void main(String[] args) throws IOException {
        Dataset dataset = Dataset.read(REFERENCE);
        RunInfo run = dataset.run().orElseThrow();
        Section picks = AdviceView.usualCases(run, dataset.results());
        List<NamedCsvRecord> targets = read("native.csv");
        Map<String, String> blocks = Map.of(
                "machine", machine(run),
                "picks", Markdown.render(List.of(new Section("", List.of(), picks.table(), picks.items()))),
                "native",
                        targets(targets.stream()
                                .filter(row -> row.getField("yardstick").startsWith("C++"))
                                .toList()),
                "targets", targets(targets),
                "times", times(dataset, run),
                "advice", advice(read("advice-check.csv")));
        for (Path page : List.of(Path.of("README.md"), Path.of("docs", "results.md"))) {
            String text = Files.readString(page);
            for (Map.Entry<String, String> block : blocks.entrySet()) {
                String name = block.getKey();
                text = text.replaceAll(
                        "(?s)(?<=<!-- " + name + " -->\n).*?(?=<!-- /" + name + " -->)",
                        Matcher.quoteReplacement(block.getValue() + "\n"));
            }
            Files.writeString(page, text);
        }
    }

    private static String machine(RunInfo run) {
        Machine machine = run.machine();
        return "Measured with the `" + run.preset() + "` preset on " + machine.cpu() + ", " + machine.cores()
                + " cores, " + machine.jdk() + ".\n";
    }

    private static String times(Dataset dataset, RunInfo run) {
        List<Section> sections = new ArrayList<>();
        for (Suite<?> suite : Suite.all()) {
            Table.Builder<String> table =
                    Table.of(suite.catalogue().ids()).text(suite.puzzle().name(), id -> id);
            for (RunInfo.WorkloadInfo workload : run.workloads()) {
                if (workload.puzzle().equals(suite.puzzle().name())
                        && (!workload.scaleOnly() || workload.name().equals("wide"))) {
                    table.number(workload.name(), id -> time(dataset, workload, id));
                }
            }
            sections.add(Section.of(table.build()));
        }
        return Markdown.render(sections);
    }

    private static String time(Dataset dataset, RunInfo.WorkloadInfo workload, String strategy) {
        return dataset.results().stream()
                .filter(result -> workload.holds(result.cell(), strategy))
                .map(Timing::of)
                .map(timing -> Words.time(timing.seconds()) + " ±" + Words.percent(timing.spread() - 1))
                .findFirst()
                .orElse("declined");
    }

    private static String targets(List<NamedCsvRecord> rows) {
        return markdown(Table.of(rows)
                .text("Time of", row -> row.getField("subject"))
                .text("Over that of", row -> row.getField("yardstick"))
                .text("On", row -> row.getField("inputs"))
                .number("Ratio", row -> Words.number(number(row, "ratio")))
                .number(
                        "Range",
                        row -> Words.number(number(row, "lowest")) + " to " + Words.number(number(row, "highest")))
                .text(
                        "Target",
                        row -> Words.number(number(row, "target"))
                                + (number(row, "ratio") <= number(row, "target") ? ", met" : ", missed")));
    }

    private static String advice(List<NamedCsvRecord> rows) {
        return markdown(Table.of(rows)
                .text("Workload", row -> row.getField("puzzle") + " " + row.getField("workload"))
                .number("Operations", row -> Words.count((long) number(row, "solves")))
                .number("-Xmx", row -> row.getField("heapMebibytes") + "m")
                .number("Cores", row -> row.getField("cores"))
                .text(
                        "Recommended",
                        row -> row.getField("recommended") + ", " + Words.time(number(row, "recommendedSeconds")))
                .text("Best", row -> row.getField("best") + ", " + Words.time(number(row, "bestSeconds")))
                .number("Ratio", row -> Words.number(number(row, "ratio"))));
    }

    private static String markdown(Table.Builder<?> table) {
        return Markdown.render(List.of(Section.of(table.build())));
    }

    private static double number(NamedCsvRecord row, String column) {
        return Double.parseDouble(row.getField(column));
    }

    private static List<NamedCsvRecord> read(String name) throws IOException {
        try (CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(REFERENCE.resolve(name))) {
            return csv.stream().toList();
        }
    }
}
