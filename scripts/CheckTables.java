import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Group;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.Markdown;
import solitairebench.report.Section;
import solitairebench.report.Table;

/** The manual's tables of what the other scripts wrote into a run folder. */
@NullMarked
final class CheckTables {
    private final Path folder;

    CheckTables(Path folder) {
        this.folder = folder;
    }

    String programs() {
        return markdown(Table.of(read("native.csv"))
                .text("This", row -> row.getField("subject"))
                .text("Compared with", row -> row.getField("yardstick"))
                .text("Input", row -> row.getField("inputs"))
                .number("Takes this many times as long", row -> Words.number(number(row, "ratio")))
                .number(
                        "Range",
                        row -> Words.number(number(row, "lowest")) + " to " + Words.number(number(row, "highest"))));
    }

    String advice() {
        return markdown(Table.of(read("advice-check.csv"))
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

    String heaps() {
        List<NamedCsvRecord> rows = read("heap-check.csv");
        return "`solve` ran under the stated heap in "
                + share(rows, row -> row.getField("runs").equals("true")) + " cells. In "
                + share(rows, row -> row.getField("fails").equals("true"))
                + ", that heap was at most 1.5 times the smallest that works, plus 2 MiB.\n";
    }

    String calibration(List<Group.Entry> full) {
        List<NamedCsvRecord> all = read("calibration.csv");
        Function<String, List<NamedCsvRecord>> of = check ->
                all.stream().filter(row -> row.getField("check").equals(check)).toList();
        List<NamedCsvRecord> twins = of.apply("twins");
        Map<String, String> findings = new LinkedHashMap<>();
        findings.put(
                "Median half-width of the ratios, quick",
                widths(of.apply("quick").stream().map(CheckTables::ratio)));
        findings.put(
                "Median half-width of the ratios, full", widths(full.stream().map(Group.Entry::ratio)));
        for (String machine : List.of("quiet", "loaded")) {
            findings.put(
                    "Intervals of twins that hold 1, " + machine + " machine",
                    share(
                            twins.stream()
                                    .filter(row -> row.getField("machine").equals(machine))
                                    .toList(),
                            row -> number(row, "low") <= 1 && 1 <= number(row, "high")));
        }
        findings.put(
                "Twins for 90 s, loaded machine",
                interval(of.apply("twins for 90 s").get(0)));
        NamedCsvRecord third = of.apply("25% more work").get(0);
        findings.put("A third with 25% more work, in that run", interval(third) + ", " + third.getField("verdict"));
        for (String check : List.of("10% more work", "identical builds")) {
            findings.put(
                    "Called slower by --against in 60 s: " + check,
                    share(of.apply(check), row -> row.getField("verdict").equals("slower")));
        }
        of.apply("paired against sequential")
                .forEach(row ->
                        findings.put("Paired over sequential: the ratio of " + row.getField("subject"), interval(row)));
        return markdown(Table.of(List.copyOf(findings.entrySet()))
                .text("Check", Map.Entry::getKey)
                .text("Result", Map.Entry::getValue));
    }

    /** A baseline's ratio to itself has no width, and is left out. */
    private static String widths(Stream<Ratio> ratios) {
        List<Double> widths =
                ratios.map(Ratio::halfWidth).filter(width -> width > 0).toList();
        return "±" + Words.percent(Processes.median(widths)) + ", of " + widths.size();
    }

    private static Ratio ratio(NamedCsvRecord row) {
        return new Ratio(number(row, "ratio"), number(row, "low"), number(row, "high"));
    }

    private static String interval(NamedCsvRecord row) {
        return Words.number(number(row, "ratio")) + " (" + Words.number(number(row, "low")) + " to "
                + Words.number(number(row, "high")) + ")";
    }

    private static String share(List<NamedCsvRecord> rows, Predicate<NamedCsvRecord> holds) {
        return rows.stream().filter(holds).count() + " of " + rows.size();
    }

    private static String markdown(Table.Builder<?> table) {
        return Markdown.render(List.of(Section.of(table.build())));
    }

    private static double number(NamedCsvRecord row, String column) {
        return Double.parseDouble(row.getField(column));
    }

    private List<NamedCsvRecord> read(String name) {
        try (CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(folder.resolve(name))) {
            return csv.stream().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
