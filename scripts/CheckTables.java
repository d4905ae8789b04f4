import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.NullMarked;
import solitairebench.analysis.Ratio;
import solitairebench.analysis.Words;
import solitairebench.report.document.Format;
import solitairebench.report.document.Section;
import solitairebench.report.document.Style;
import solitairebench.report.document.Table;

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

    /** Writes the table as it stands, since its names and links are Markdown already. */
    String variations() {
        List<NamedCsvRecord> rows = read("variations.csv");
        var table =
                new StringBuilder("| Instead of | What if | Against | " + String.join(" | ", TimeVariations.WORKLOADS)
                        + " |\n|---|---|---|" + "---:|".repeat(TimeVariations.WORKLOADS.size()) + "\n");
        for (TimeVariations.Variation variation : TimeVariations.VARIATIONS) {
            table.append("| %s | [%s](../%s.java) | `%s` | %s |\n"
                    .formatted(
                            variation.insteadOf(),
                            variation.whatIf(),
                            Path.of("src/examples/java", variation.className()).normalize(),
                            variation.original(),
                            rows.stream()
                                    .filter(row -> row.getField("variation").equals(variation.id()))
                                    .sorted(Comparator.comparing(
                                            row -> TimeVariations.WORKLOADS.indexOf(row.getField("workload"))))
                                    .map(CheckTables::interval)
                                    .collect(Collectors.joining(" | "))));
        }
        return table.toString();
    }

    String advice() {
        List<NamedCsvRecord> advice = read("advice-check.csv");
        NamedCsvRecord worst = Collections.max(advice, Comparator.comparingDouble(row -> number(row, "ratio")));
        return "The recommended strategy was the fastest in " + share(advice, row -> number(row, "ratio") == 1)
                + " scenarios, and at worst took " + Words.number(number(worst, "ratio"))
                + " times as long as the fastest.\n`solve` ran in the stated heap in "
                + share(read("heap-check.csv"), row -> row.getField("runs").equals("true")) + " cells.\n";
    }

    String calibration() {
        Map<String, List<NamedCsvRecord>> checks = read("calibration.csv").stream()
                .collect(Collectors.groupingBy(row -> row.getField("check"), LinkedHashMap::new, Collectors.toList()));
        return markdown(Table.of(List.copyOf(checks.values()))
                .text("Check", rows -> rows.get(0).getField("check"))
                .number(
                        "Intervals that hold the truth",
                        rows -> share(
                                rows,
                                row -> number(row, "low") <= number(row, "expected")
                                        && number(row, "expected") <= number(row, "high")))
                .number(
                        "Called slower",
                        rows -> rows.get(0).getField("verdict").isEmpty()
                                ? Words.UNKNOWN
                                : share(rows, row -> row.getField("verdict").equals("slower")))
                .text("Furthest from the truth", rows -> {
                    NamedCsvRecord far = Collections.max(
                            rows,
                            Comparator.comparingDouble(
                                    row -> Math.abs(Math.log(number(row, "ratio") / number(row, "expected")))));
                    return far.getField("subject") + ": " + interval(far);
                }));
    }

    private static String interval(NamedCsvRecord row) {
        return Words.withInterval(new Ratio(number(row, "ratio"), number(row, "low"), number(row, "high")));
    }

    private static String share(List<NamedCsvRecord> rows, Predicate<NamedCsvRecord> holds) {
        return rows.stream().filter(holds).count() + " of " + rows.size();
    }

    static String markdown(Table.Builder<?> table) {
        return new Style(Format.MARKDOWN, false).render(List.of(Section.of(table.build())));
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
